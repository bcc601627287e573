.PHONY: test-python bench-python

test-python bench-python: | $(AFTER_DEPS)
	@sh tests/python/installed.sh $(@:-python=)
