#include "lab/subject.h"

#include "os/files.h"
#include "program/grid_word.h"

#include <string.h>

static bool find_source(source *out, const char *name, problem *fault)
{
    if (grid_word_is(name)) {
        out->run.map = out->run.owned_map = grid_word_map(name, fault);
        return out->run.map != NULL;
    }
    if (!file_exists(name) && levels_find(name) < 0 && !strpbrk(name, "./") &&
        strcmp(name, "-") != 0)
        return FAIL(
            fault, NOWHERE,
            "no such file, lesson or level; 'hurtle lessons' and 'hurtle levels' list them");
    return source_load(out, name, fault);
}

static bool load_source(lab_subject *out, const char *name, problem *fault)
{
    if (!find_source(&out->from, name, fault))
        return false;
    const replay *run = &out->from.run;
    out->title = run->map->title[0] ? run->map->title : name;
    out->scene = (trial_source){run->map, lab_plan_for(run->map), .rules = run->rules};
    if (!out->from.is_replay)
        return true;
    out->scene.keys = &run->keys;
    out->scene.recording = run;
    out->scene.plan.keyed = true;
    return replay_verify(run, &(game_state){0}, fault);
}

/* A case from the grader's report. */
static bool load_question(lab_subject *out, const char *name, problem *fault)
{
    lab_plan *plan = &out->scene.plan;
    shapes_question asked;
    if (!take_question(&(word_reader){span_of(name + strlen(SHAPES_PREFIX)), NOWHERE, fault},
                       &asked))
        return false;
    out->title = "A case from a report";
    out->scene.map = out->from.run.map = out->from.run.owned_map = map_parse(span_of("@"), fault);
    *plan = (lab_plan){
        .ticks = 1, .lanes = {{SOLVER_SWEEP}}, .lane_count = 1, .restitution = asked.restitution};
    for (int32_t i = 0; i < 2; i++) {
        lab_plan_add_shape(plan, asked.shapes[i]);
        *lab_shape_move(plan, i) = asked.moves[i];
        plan->shapes[i].mass = asked.masses[i];
    }
    while (method_of(plan->lanes)->answers != asked.kind)
        plan->lanes[0].method++;
    lab_plan_fit_stage(plan);
    return true;
}

bool lab_subject_load(lab_subject *out, const char *name, problem *fault)
{
    out->from.level = -1;
    out->title = name;
    if (span_starts(span_of(name), SHAPES_PREFIX))
        return load_question(out, name, fault);
    if (course_names_folder(name) && levels_find(name) < 0)
        return course_add_folder(&out->folder, name, fault);
    out->is_lesson = classroom_names_lesson(name);
    if (!out->is_lesson)
        return load_source(out, name, fault);
    if (!classroom_load(&out->lesson, name, fault))
        return false;
    out->title = out->lesson.title.data;
    out->scene = lesson_scene(&out->lesson);
    return true;
}

/* Puts what was being read in front of the cause. */
static bool fail_in(problem *fault, const char *option)
{
    const problem inner = *fault;
    return FAIL(fault, NOWHERE, "%s: %s", option, inner.cause);
}

static bool change_motion(trial_source *scene, const lab_options *options, problem *fault)
{
    lab_plan *plan = &scene->plan;
    word_reader box = {span_of(options->box ? options->box : ""), NOWHERE, fault};
    word_reader move = {span_of(options->move ? options->move : ""), NOWHERE, fault};
    if (options->move) {
        if (!take_vector(&move, LAB_REACH, &plan->move) || !take_end(&move))
            return fail_in(fault, "--move is DX,DY in units");
        plan->keyed = false;
        plan->ticks = 1;
    }
    if (options->box && (!take_box(&box, LAB_REACH, &plan->box) || !take_end(&box) ||
                         (plan->keyed && !lab_plan_suits_keys(plan, scene->map, NOWHERE, fault))))
        return fail_in(fault, "--box is X,Y,W,H in units");
    if (options->move || options->box)
        scene->recording = NULL;
    plan->ticks = options->ticks > 0 ? options->ticks : plan->ticks;
    return options->ticks == 0 || !plan->keyed ||
           FAIL(fault, NOWHERE, "--ticks needs --move: here, keys decide how long the run is");
}

/* The scene of the second assignment. Solvers do not see solids, so its lanes are worlds. */
static bool add_solid(lab_plan *plan, const lab_options *options, problem *fault)
{
    word_reader text = {span_of(options->solid), NOWHERE, fault};
    if (!options->move || options->solver != SOLVER_OWN || options->solvers)
        return FAIL(fault, NOWHERE, "--solid needs --move, and takes no built-in solver");
    plan->bodies[0] = (lab_body){.move = plan->move, .kind = BODY_SOLID};
    if (!take_box(&text, LAB_REACH, &plan->bodies[0].box) || !take_end(&text))
        return fail_in(fault, "--solid is X,Y,W,H in units");
    plan->body_count = 1;
    plan->move = (hurtle_vector){0, 0};
    plan->gravity = plan->lane_count = 0;
    if (options->has_solver)
        lab_plan_add(plan, (lane_plan){SOLVER_OWN, .method = METHOD_WORLD});
    lab_plan_add(plan,
                 (lane_plan){SOLVER_SWEEP, .method = METHOD_WORLD, .label = "the exact rule"});
    return true;
}

static bool switches_solver(const script *keys)
{
    for (size_t i = 0; i < keys->runs.count; i++)
        if (keys->runs.items[i].input.switches)
            return true;
    return false;
}

/* Adds the lanes that were asked for, and then sweep beside a solver that would stand alone. */
static bool change_lanes(trial_source *scene, const lab_options *options, problem *fault)
{
    lab_plan named = {0};
    const replay *run = scene->recording;
    if (run)
        lab_plan_add(&named, (lane_plan){run->solver, run->pixel,
                                         .as_recorded = run->solver == SOLVER_OWN ||
                                                        switches_solver(&run->keys)});
    const bool has_its_lane = options->solver == SOLVER_OWN && lab_plan_has_program(&scene->plan);
    if (options->has_solver && !has_its_lane)
        lab_plan_add(&named, (lane_plan){options->solver});
    for (span list = span_of(options->solvers ? options->solvers : ""), one; list.length > 0;) {
        span_split(list, ',', &one, &list);
        if (!take_lane(&(word_reader){one, NOWHERE, fault}, &named) ||
            !lab_plan_suits_lane(&scene->plan, &named.lanes[named.lane_count - 1], NOWHERE, fault))
            return fail_in(fault, "--solvers");
    }
    lab_plan *plan = &scene->plan;
    if (named.lane_count > 0 || plan->lane_count == 0) {
        if (named.lane_count == 0)
            lab_plan_add(&named, (lane_plan){SOLVER_DISCRETE});
        const bool is_exact = named.lanes[0].solver == SOLVER_SWEEP && !named.lanes[0].as_recorded;
        if (named.lane_count == 1 && named.lanes[0].method == METHOD_SOLVER)
            lab_plan_add(&named, (lane_plan){is_exact ? SOLVER_DISCRETE : SOLVER_SWEEP});
        memcpy(plan->lanes, named.lanes, sizeof named.lanes);
        plan->lane_count = named.lane_count;
    }
    for (int32_t i = run ? 1 : 0; options->pixel > 0 && i < plan->lane_count; i++)
        plan->lanes[i].pixel = options->pixel;
    return true;
}

static bool add_lane_in_parts(lab_plan *plan, int32_t parts, problem *fault)
{
    if (plan->lanes[0].method != METHOD_SOLVER)
        return FAIL(fault, NOWHERE, "--parts needs a solver in the first lane");
    if (plan->keyed || plan->lane_count == LAB_MAX_LANES)
        return FAIL(fault, NOWHERE, "--parts needs %s", plan->keyed ? "--move" : "a free lane");
    memmove(plan->lanes + 1, plan->lanes, (size_t)plan->lane_count++ * sizeof(lane_plan));
    plan->lanes[1].parts = parts;
    plan->lanes[1].label[0] = '\0';
    return true;
}

bool lab_subject_change(lab_subject *self, const lab_options *options, problem *fault)
{
    trial_source *scene = &self->scene;
    for (lane_plan *each = scene->plan.lanes; each < scene->plan.lanes + scene->plan.lane_count;
         each++)
        if (options->has_solver && method_of(each)->answers)
            each->solver = SOLVER_OWN;
    if (self->folder.count > 0 || scene->plan.shape_count > 0)
        return !(options->box || options->move || options->solvers || options->solid ||
                 options->ticks || options->parts || options->pixel || options->has_keys ||
                 options->solver != SOLVER_OWN) ||
               FAIL(fault, NOWHERE, "%s",
                    self->folder.count > 0 ? "to change a scene, name one lesson and not a folder"
                                           : "a scene of shapes takes only --program");
    if (options->has_keys) {
        *scene = (trial_source){scene->map, scene->plan, &self->keys, .rules = scene->rules};
        scene->plan.keyed = true;
    }
    return change_motion(scene, options, fault) &&
           (options->solid ? add_solid(&scene->plan, options, fault)
                           : change_lanes(scene, options, fault)) &&
           (options->parts == 0 || add_lane_in_parts(&scene->plan, options->parts, fault));
}

void lab_subject_open(session *here, lab_subject *self, const lab_options *options)
{
    if (self->folder.count > 0) {
        classroom_browse_course(here, &self->folder, self->title);
        return;
    }
    lab_screen lab;
    self->scene.program = here->options.own;
    lab_start(&lab, &self->scene, self->is_lesson ? &self->lesson : NULL, self->title);
    const bool is_case = self->scene.plan.shape_count > 0 && !self->is_lesson;
    lab.fills_window = !self->is_lesson && !is_case && !options->has_solver && !options->pixel &&
                       !options->solvers && !options->parts && !options->solid;
    trial_request(&lab.trial,
                  options->move || is_case || (here->options.own.solve && !self->is_lesson));
    classroom_run(here, &lab);
}

void lab_subject_free(lab_subject *self)
{
    course_free(&self->folder);
    lesson_free(&self->lesson);
    source_free(&self->from);
    script_free(&self->keys);
}
