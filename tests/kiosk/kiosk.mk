$(BUILD)/tests/kiosk/test_store $(BUILD)/tests/kiosk/test_visits: $(call objects,tests/kiosk/runs.c)
$(BUILD)/tests/kiosk/test_visits: $(call objects,tests/kiosk/visitor.c)
