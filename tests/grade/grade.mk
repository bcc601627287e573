# The grader's slow tests. make mutants runs every mutant, and make test-long one in four.

.PHONY: test-grade-long mutants

GRADE_LONG := $(addprefix $(BUILD)/tests/grade/,long_solvers long_starters long_mutants long_shape_mutants test_fairness test_order) \
	$(addprefix $(BUILD)/tests/mark/,long_commands long_languages)
MUTATION := tests/grade/mutation

test-long: test-grade-long
test-grade-long: $(BUILD)/hurtle $(GRADE_LONG)
	@HURTLE=$(abspath $(BUILD)/hurtle) GRADE_SEEDS=20 MUTANT_STEP=4 sh tests/run.sh $(GRADE_LONG)

mutants: $(BUILD)/tests/grade/long_mutants $(BUILD)/tests/grade/long_shape_mutants
	@for program in $^; do $$program || exit 1; done

$(BUILD)/mutants.c: $(MUTATION)/mutate.py $(sort $(wildcard $(MUTATION)/walls_*.c $(MUTATION)/solids_*.c))
$(BUILD)/shape_mutants.c: $(MUTATION)/mutate.py $(MUTATION)/shapes_axes.c
$(BUILD)/mutants.c $(BUILD)/shape_mutants.c:
	@mkdir -p $(@D)
	@python3 $^ >$@

# Mutants overflow and compare oddly on purpose, so they get no warnings and no sanitizer.
$(BUILD)/obj/mutants.o $(BUILD)/obj/shape_mutants.o: $(BUILD)/obj/%.o: $(BUILD)/%.c $(MUTATION)/solver.h
	@mkdir -p $(@D)
	$(CC) -std=c11 -w -fwrapv -Itests -c $< -o $@

$(BUILD)/tests/grade/long_mutants: $(BUILD)/obj/mutants.o $(call objects,$(MUTATION)/brute_force.c)
$(BUILD)/tests/grade/long_shape_mutants: $(BUILD)/obj/shape_mutants.o
$(BUILD)/tests/grade/test_order: $(call objects,tests/grade/students.c)
