# make test-ssh   plays the kiosk through a private OpenSSH server on loopback

.PHONY: test-ssh

$(BUILD)/tests/ssh/through_sshd: $(call objects,tests/kiosk/visitor.c)

test-ssh: $(BUILD)/hurtle $(BUILD)/tests/ssh/through_sshd
	@HURTLE=$(abspath $(BUILD)/hurtle) sh tests/run.sh $(BUILD)/tests/ssh/through_sshd
