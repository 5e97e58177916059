# make bench-orders    times short and long orders for a race at the limits

.PHONY: bench-orders

bench-orders: $(BUILD)/tests/bench/orders
	@$<

$(BUILD)/tests/bench/orders: %: %.o $(BUILD)/tests/libsupport.a $(ARCHIVES)
	@$(LINK)
