# Needs a C compiler and WABT (on Debian, the package wabt). DIST holds core-scalar.wasm and endgate.h.
DIST ?= ../../dist
BUILD ?= build
CFLAGS ?= -O2

# Later releases of WABT give other names to what wasm2c generates.
NAMES = $(shell grep -q Z_core_instance_t $(BUILD)/core.h && echo -DWASM2C_1_0_32)

$(BUILD)/siege: siege.c runtime.c runtime.h $(BUILD)/core.o $(DIST)/endgate.h
	$(CC) $(CFLAGS) -Wall $(NAMES) -I$(DIST) -I$(BUILD) siege.c runtime.c $(BUILD)/core.o -lwasm-rt-impl -lm -o $@

# The first flag keeps a product and a sum from being fused, which Wasm forbids and which could change the hash.
$(BUILD)/core.o: $(DIST)/core-scalar.wasm
	mkdir -p $(BUILD)
	wasm2c $< --module-name=core -o $(BUILD)/core.c
	$(CC) -ffp-contract=off $(CFLAGS) -c $(BUILD)/core.c -o $@
