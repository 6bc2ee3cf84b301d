## Swimmer3D in the water.
extends Suite

const FLOATING := -0.7 # the centre of a body 2 m tall, with 0.85 of it under water


func test_a_dive_floats_up_and_signals() -> void:
	var level := new_level()
	level.add_lake()
	var body := Walker.add(level, Vector3(0, 6, 0))
	var swimmer := Walker.swimmer_of(body)
	var heard := record(swimmer)
	var impacts: Array[float] = []
	swimmer.entered_water.connect(impacts.append)
	await frames(600)
	check(heard == ["entered_water", "started_swimming", "head_submerged", "head_surfaced"], str(heard))
	check_near(impacts[0], sqrt(2 * 9.8 * 5), 0.2, "the impact")
	check_near(body.position.y, FLOATING, 0.01, "the height afloat")
	check_near(swimmer.immersion, 0.85, 0.005, "the immersion")
	check(body.motion_mode == CharacterBody3D.MOTION_MODE_GROUNDED and body.platform_floor_layers != 0 \
			and body.wall_min_slide_angle > 0, "the body's settings are restored")


func test_swimming_and_wading_speeds() -> void:
	var bodies: Array[CharacterBody3D] = []
	for bed: float in [-9, -9, -0.8, 0.1]:
		var level := new_level()
		level.add_lake()
		level.land(-5, bed, -10)
		bodies.append(Walker.add(level, Vector3(0, maxf(bed + 1, FLOATING), 0)))
	Walker.swimmer_of(bodies[1]).pace = 1.6
	Input.action_press("ui_up")
	await frames(120)
	Input.action_release("ui_up")
	for i in 4:
		check_near(bodies[i].get_real_velocity().x, [2.5, 4.0, 5 * 0.725, 5.0][i] as float, 0.02, "speed %d" % i)


func test_the_size_comes_from_the_collider() -> void:
	var level := new_level()
	level.add_lake()
	var shape := Level.capsule(0.3, 1)
	var body := Walker.add(level, Vector3(0, -1, 0), shape)
	(body.get_node("CollisionShape3D") as Node3D).position.y = 0.5
	await frames(300)
	check_near(body.position.y, -0.85, 0.01, "the feet, at the body's origin")
	shape.height = 3
	await frames(600)
	check_near(body.position.y, -0.85 * 3 + 1, 0.01, "the origin after growing")


func test_a_wall_takes_the_speed_away() -> void:
	var level := new_level()
	level.add_lake()
	level.land(1, 3)
	var body := Walker.add(level, Vector3(0, FLOATING, 0))
	Input.action_press("ui_up")
	await frames(60)
	Input.action_release("ui_up")
	check_near(body.velocity.x, 0, 0.01, "the speed into the wall")
	check("max_bank" in Walker.swimmer_of(body).get_climb_refusal(), "the refusal names the setting")


func test_rollback_in_a_climb() -> void:
	var level := new_level()
	level.add_lake()
	level.land(1, 0.4)
	var body := Walker.add(level, Vector3(0, FLOATING, 0))
	var swimmer := Walker.swimmer_of(body)
	body.set_physics_process(false)
	await frames(1)
	var run := func(ticks: int) -> PackedByteArray:
		for i in ticks:
			swimmer.swim(TICK, Vector3.RIGHT)
		return swimmer.get_state()
	var saved: PackedByteArray = run.call(30)
	check(swimmer.mode == Swimmer3D.MODE_CLIMBING, "it was saved in a climb")
	var first: PackedByteArray = run.call(30)
	swimmer.set_state(saved)
	check(swimmer.get_state() == saved and saved != first, "it went back")
	check(run.call(30) == first, "the replay ends in the same state")


func test_water_of_any_convex_shape() -> void:
	var sphere := SphereShape3D.new()
	sphere.radius = 3
	var cylinder := CylinderShape3D.new()
	cylinder.radius = 3
	cylinder.height = 6
	var wedge := ConvexPolygonShape3D.new()
	wedge.points = [Vector3(-5, 3, -5), Vector3(5, 3, -5), Vector3(0, 3, 5), Vector3(0, -5, 0)]
	var ocean := WorldBoundaryShape3D.new()
	var cube := Level.box(Vector3.ONE * 6)
	for case: Array in [[sphere, Basis(), 3], [cylinder, Basis(), 3], [wedge, Basis(), 3], [ocean, Basis(), 0],
			[cube, Basis.from_scale(Vector3(1, 2, 3)), 6], [cube, Basis(Vector3.BACK, 0.3), 3 / cos(0.3)]]:
		var level := new_level()
		level.add_area("water", case[0] as Shape3D, Transform3D(case[1] as Basis, Vector3.ZERO))
		var swimmer := Walker.swimmer_of(Walker.add(level, Vector3.ZERO))
		await frames(3)
		check_near(swimmer.surface_height, case[2] as float, 0.001, "the surface of %s" % [case])


func test_stacked_water_has_one_surface() -> void:
	var level := new_level()
	for y: float in [-2, -6, -10, -14, 4]:
		level.add_area("water", Level.box(Vector3(9, 4, 9)), Level.at(0, y, 0)).monitorable = false
	level.add_area("trigger", Level.box(Vector3(9, 4, 9)), Level.at(0, 1, 0))
	var swimmer := Walker.swimmer_of(Walker.add(level, Vector3(0, -11, 0)))
	await frames(3)
	check_near(swimmer.surface_height, 0, 0.001, "the surface")
	check(swimmer.is_head_under, "the head is under")


func test_a_river_in_a_lake_carries_swimmers_and_waders() -> void:
	for case: Array in [[-9, 2.0], [-0.8, 0.5]]:
		var bed: float = case[0]
		var level := new_level()
		level.add_lake()
		level.land(-15, bed, -10)
		var river := level.add_lake()
		river.priority = 1
		river.current = Vector3(2, 0, 0)
		river.rotation.y = -PI / 2
		var body := Walker.add(level, Vector3(0, maxf(bed + 1, FLOATING), 0))
		await frames(120)
		var before := body.position
		await frames(60)
		check_near(body.position.z - before.z, case[1] as float, 0.02, "the drift over a bed at %s" % bed)


func test_lava_and_waves() -> void:
	var level := new_level()
	var lake := level.add_lake()
	lake.liquid = Water3D.LIQUID_LAVA
	var body := Walker.add(level, Vector3(2, 0, 5))
	var swimmer := Walker.swimmer_of(body)
	await frames(240)
	check(swimmer.liquid == Water3D.LIQUID_LAVA, "the liquid")
	check_near(swimmer.immersion, 0.34, 0.005, "the immersion in lava")
	lake.wave_height = 1
	lake.wave_direction = Vector2(3, 4)
	await frames(30)
	check_near(lake.time, 4.5, 1.5 * TICK, "the clock")
	# The formula of water.gdshader.
	var wave := 0.5 * sin(TAU * (lake.time / 4 - Vector2(2, 5).dot(Vector2(0.6, 0.8)) / 12))
	check_near(lake.get_surface_height(body.position, lake.time), wave, 0.001, "the wave")
	check_near(swimmer.surface_height, wave, 0.001, "the swimmer's surface")
	check(is_nan(lake.get_surface_height(Vector3(500, 0, 0), 0)), "there is no surface beside the lake")


func test_the_inspector_has_units_and_ranges() -> void:
	var hints := {}
	for type: String in ["Swimmer3D", "GoldSrcMover3D"]:
		for property in ClassDB.class_get_property_list(type, true):
			hints[property.name] = property.hint_string
	for case: Array in [["swim_speed", "m/s"], ["max_speed", "u/s"], ["mass", "kg"]]:
		var hint: String = hints[case[0]]
		check(hint.ends_with("suffix:%s" % case[1]) and hint.split_floats(",")[1] > hint.split_floats(",")[0], hint)
	check(hints.has_all(["walk_on_bottom", "game"]) and "height" not in hints, "flags are there, and the size is not")
