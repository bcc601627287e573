.PHONY: test-install

test-install: dist
	@MAKE='$(MAKE)' CC='$(CC)' bash tests/ship/install.sh $(abspath $(BUILD))/$(DIST).tar.gz
