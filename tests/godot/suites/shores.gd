## Getting out of the water, with the forward key held.
extends Suite

const SHORES := 200
const AT_ONCE := 50


class Attempt:
	var label: String
	var body: CharacterBody3D
	var heard: Array[String]
	var refusals: Dictionary[String, bool]
	var raft: AnimatableBody3D
	var raft_motion: Callable
	var half_height: float
	var bed := Level.BED
	var most_climbs := 1
	var is_out := false


func test_random_shores_and_rafts() -> void:
	var failed := 0
	for first in range(0, SHORES, AT_ONCE):
		var attempts: Array[Attempt] = []
		for number in range(first, first + AT_ONCE):
			attempts.append(_make_attempt(number))
		await _run(attempts)
		for attempt in attempts:
			if not attempt.is_out or attempt.heard.count("started_climbing") > attempt.most_climbs:
				failed += 1
				print("  not at the first try: %s; %s; %s" % [attempt.label, attempt.heard, attempt.refusals.keys()])
			attempt.body.get_viewport().queue_free()
	print("  out at the first try: %d of %d" % [SHORES - failed, SHORES])
	check(failed * 100 <= SHORES, "%d did not get out at the first try" % failed)


func test_what_is_never_climbed() -> void:
	var heard := {}
	for what: String in ["character", "light crate", "marked", "heavy crate", "rock"]:
		for degrees: float in [0, 15, 30]:
			var level := new_level()
			level.add_lake()
			level.add(_obstacle(what), Level.box(Vector3(3, 2, 8)), Level.at(1.5, -0.7, 0))
			var body := Walker.add(level, Vector3(-1.5, -0.7, 0), Level.capsule(), degrees)
			heard[[what, degrees]] = record(Walker.swimmer_of(body))
	Input.action_press("ui_up")
	await frames(120)
	Input.action_release("ui_up")
	for key: Array in heard:
		check(("started_climbing" in heard[key]) == (key[0] in ["heavy crate", "rock"]), "%s: %s" % [key, heard[key]])


func test_a_floating_character_is_never_climbed() -> void:
	var heard: Array[Array] = []
	for number in 20:
		var level := new_level()
		level.add_lake()
		level.add(CharacterBody3D.new(), Level.capsule(), Level.at(0, -0.5 - 0.03 * number, 0.02 * number))
		heard.append(record(Walker.swimmer_of(Walker.add(level, Vector3(-2, -0.7, 0)))))
	Input.action_press("ui_up")
	await frames(120)
	Input.action_release("ui_up")
	for signals in heard:
		check("started_swimming" in signals and "started_climbing" not in signals, str(signals))


func _obstacle(what: String) -> PhysicsBody3D:
	if what == "character":
		return CharacterBody3D.new()
	if what.ends_with("crate"):
		var crate := RigidBody3D.new()
		crate.gravity_scale = 0
		crate.mass = 20 if what == "light crate" else 2000
		return crate
	var rock := StaticBody3D.new()
	if what == "marked":
		rock.add_to_group("no_climb")
	return rock


## Holds the key until each body stands out of the water.
func _run(attempts: Array[Attempt]) -> void:
	await frames(2)
	Input.action_press("ui_up")
	for frame in 600:
		var left := attempts.filter(func(attempt: Attempt) -> bool: return not attempt.is_out)
		if left.is_empty():
			break
		for attempt: Attempt in left:
			var body := attempt.body
			var swimmer := Walker.swimmer_of(body)
			attempt.refusals[swimmer.get_climb_refusal()] = true
			if attempt.raft:
				attempt.raft.transform = attempt.raft_motion.call(frame * TICK)
				if swimmer.mode == Swimmer3D.MODE_SWIMMING:
					body.look_at(Vector3(attempt.raft.position.x, body.position.y, attempt.raft.position.z))
			attempt.is_out = body.is_on_floor() and swimmer.mode < Swimmer3D.MODE_SWIMMING \
					and body.position.y - attempt.half_height > 0
			body.set_physics_process(not attempt.is_out)
		await frames(1)
	Input.action_release("ui_up")


func _make_attempt(number: int) -> Attempt:
	var dice := RandomNumberGenerator.new()
	dice.seed = hash(number + int(OS.get_environment("WATERMOVE_SEED")) * SHORES)
	var is_raft := number % 6 == 5
	var level := new_level(Level.Kind.BOXES if is_raft else number % 6 as Level.Kind)
	var lake := level.add_lake()
	lake.wave_height = dice.randf_range(0, 0.2) * dice.randi_range(0, 1)
	lake.time = dice.randf_range(0, 4)

	var attempt := Attempt.new()
	var shape := _random_collider(dice)
	attempt.half_height = shape.get_debug_mesh().get_aabb().size.y / 2
	var start := Vector3(-dice.randf_range(3.5, 4.5), -0.7 * attempt.half_height, dice.randf_range(-1, 1))
	attempt.label = _add_raft(attempt, level, dice) if is_raft else _add_shore(attempt, level, dice)
	attempt.label = "%d, %s of %s, %s" % [number, attempt.label, Level.Kind.keys()[level.kind], shape.get_class()]
	level.rotation.y = 0.0 if is_raft else dice.randf_range(0, TAU)
	start.y = maxf(start.y, attempt.bed + attempt.half_height + 0.01)
	attempt.body = Walker.add(level, start, shape, dice.randf_range(-40, 40))
	attempt.heard = record(Walker.swimmer_of(attempt.body))
	return attempt


func _random_collider(dice: RandomNumberGenerator) -> Shape3D:
	match dice.randi_range(0, 7):
		0:
			return Level.box(Vector3(0.6, 1.8, 0.6))
		1, 2, 3:
			return Level.capsule(0.3, 1.8)
	return Level.capsule()


func _add_shore(attempt: Attempt, level: Level, dice: RandomNumberGenerator) -> String:
	var top := dice.randf_range(0.12, 0.48)
	var forms := ["wall", "leaning wall", "beach", "shelf", "wader's pool", "coping", "pier"]
	# A height map has no overhangs.
	var form: String = forms[dice.randi_range(0, 4 if level.kind == Level.Kind.HEIGHT_MAP else 6)]
	attempt.bed = dice.randf_range(-1.35, -0.75) if form == "wader's pool" else Level.BED
	level.land(-15, attempt.bed)
	match form:
		"leaning wall":
			var degrees := dice.randf_range(62, 85)
			level.slope(0, top, degrees, 0)
			level.land(0, top)
		"beach":
			level.slope(1, 0, dice.randf_range(20, 38), 5)
			attempt.most_climbs = 0
		"shelf":
			level.land(-dice.randf_range(0.1, 1.5), dice.randf_range(-3, -1.8))
			level.land(0, top)
		"coping":
			level.land(-dice.randf_range(0.02, 0.15), top, top - 0.1)
			level.land(0, top)
		"pier":
			level.land(0, top, top - dice.randf_range(0.05, 0.6))
		_:
			level.land(0, top)
	level.finish()
	return form


func _add_raft(attempt: Attempt, level: Level, dice: RandomNumberGenerator) -> String:
	var size := Vector3(dice.randf_range(2.5, 4), dice.randf_range(0.2, 1), dice.randf_range(2.5, 4))
	var centre := Vector3(0, dice.randf_range(0.15, 0.4) - size.y / 2, 0)
	var drift := Vector3.RIGHT.rotated(Vector3.UP, dice.randf_range(0, TAU)) * dice.randf_range(0, 1.2)
	var bob := dice.randf_range(0, 0.08)
	var bob_rate := dice.randf_range(1, 4)
	var turn_rate := dice.randf_range(-0.4, 0.4)
	attempt.raft_motion = func(time: float) -> Transform3D:
		return Transform3D(Basis(Vector3.UP, turn_rate * time), centre + drift * time + Vector3.UP * bob * sin(bob_rate * time))
	attempt.raft = level.add(AnimatableBody3D.new(), Level.box(size), Transform3D(Basis(), centre))
	return "raft"
