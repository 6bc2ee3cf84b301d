## GoldSrcMover3D.
extends Suite

const KINDS: Array[Level.Kind] = [Level.Kind.BOXES, Level.Kind.CONVEX, Level.Kind.MESH, Level.Kind.CSG, Level.Kind.HEIGHT_MAP]
const STANDING := Vector3(0, Player.HALF_HEIGHT + 0.01, 0)


func test_swimming_speed() -> void:
	for kind in KINDS:
		var player := Player.add(_shore(kind, 30), Vector3(-11.5, -2, 0))
		await frames(2)
		player.stick = Player.FORWARD
		player.tick(130)
		var before := player.position
		player.tick(6)
		check_near((player.position - before).length() / (6 * TICK), 5.08, 0.005, "the speed")
		check(player.mover.water_level == 3, "the eyes are under")


func test_a_bank_of_30_units_is_cleared_and_36_is_not() -> void:
	for kind in KINDS:
		for units: float in [30, 36]:
			var player := Player.add(_shore(kind, units), Vector3(-2, -0.3, 0))
			var heard := record(player.mover)
			await frames(2)
			player.stick = Player.FORWARD
			var is_out := false
			for tick in 300:
				player.jump = player.mover.water_level >= 2 and player.position.y < -0.1
				player.tick()
				is_out = is_out or (player.mover.is_on_ground and player.feet() > 0)
			check(is_out == (units == 30), "kind %d, %d units: at %s, %s" % [kind, units, player.position, heard])


func test_steps_and_slopes() -> void:
	for kind in KINDS:
		for case: Array in [["step", 17.9, true], ["step", 18.6, false], ["slope", 44, true], ["slope", 47, false]]:
			if kind == Level.Kind.HEIGHT_MAP and case[0] == "step":
				continue
			var level := new_level(kind)
			var amount: float = case[1]
			level.land(-15, 0)
			if case[0] == "step":
				level.land(2, amount * UNIT)
			else:
				level.slope(2, 0, amount, 10)
			level.finish()
			var player := Player.add(level, STANDING)
			await frames(2)
			player.stick = Player.FORWARD
			player.tick(120)
			check((player.position.x > 3) == case[2], "kind %d, %s: at %s" % [kind, case, player.position])


func test_never_nudged() -> void:
	for kind in KINDS:
		var dice := RandomNumberGenerator.new()
		dice.seed = hash(kind + 5 * int(OS.get_environment("WATERMOVE_SEED")))
		var player := Player.add(_playground(kind, dice), Vector3(0, 4, 0))
		var heard := record(player.mover)
		await frames(2)
		var lowest := 0.0
		for turn in 1000:
			var is_far := Vector2(player.position.x, player.position.z).length() > 7
			player.yaw = rad_to_deg(atan2(player.position.x, player.position.z)) if is_far else dice.randf_range(0, 360)
			player.pitch = dice.randf_range(-60, 70)
			player.stick = Player.FORWARD if is_far else Vector2(dice.randi_range(-1, 1), dice.randi_range(-1, 0))
			player.jump = dice.randf() < 0.4
			player.duck = dice.randf() < 0.2
			player.tick(20)
			lowest = minf(lowest, player.feet())
		var counts := ["nudged", "stuck", "jumped", "entered_water"].map(heard.count)
		print("  20000 random ticks on %s: nudged %d, stuck %d, jumped %d, entered water %d" % ([Level.Kind.keys()[kind]] + counts))
		check(counts[0] == 0 and counts[1] == 0, "kind %d: nudged or stuck" % kind)
		check(counts[2] > 0 and counts[3] > 0 and lowest > -2.501, "kind %d: it stayed on the level, and used land and water" % kind)


func test_a_player_in_solid_is_nudged_or_stuck() -> void:
	for case: Array in [[1, "nudged"], [20, "stuck"]]:
		var player := Player.add(_floor(), Vector3(0, Player.HALF_HEIGHT - (case[0] as float) * UNIT, 0))
		var heard := record(player.mover)
		await frames(1)
		player.tick()
		check(case[1] in heard, "%s: %s" % [case, heard])


func test_a_body_of_many_meshes_and_a_grid_map() -> void:
	var tile := Level.box(Vector3(1, 1, 4))
	var tile_mesh := BoxMesh.new()
	tile_mesh.size = tile.size
	var tiles := StaticBody3D.new()
	var grid := GridMap.new()
	grid.cell_size = tile.size
	grid.cell_center_z = false
	grid.mesh_library = MeshLibrary.new()
	grid.mesh_library.create_item(0)
	grid.mesh_library.set_item_shapes(0, [tile, Transform3D()])
	for x in range(-1, 12):
		var y := 0 if x == 11 else -1
		grid.set_cell_item(Vector3i(x, y, 0), 0)
		var collider := CollisionShape3D.new()
		collider.shape = tile_mesh.create_trimesh_shape()
		collider.position = Vector3(x + 0.5, y + 0.5, 0)
		tiles.add_child(collider)
	for ground: Node3D in [tiles, grid]:
		var level := new_level()
		level.add_child(ground)
		var player := Player.add(level, STANDING)
		await frames(2)
		player.stick = Player.FORWARD
		player.tick(150)
		check_near(player.position.distance_to(Vector3(11 - Player.HALF_WIDTH, Player.HALF_HEIGHT, 0)), 0, 0.003, str(ground))


func test_forget_shapes() -> void:
	var level := _floor()
	var player := Player.add(level, STANDING)
	await frames(1)
	player.tick(10)
	var shape := (level.get_child(0).get_child(0) as CollisionShape3D).shape as BoxShape3D
	PhysicsServer3D.shape_set_data(shape.get_rid(), shape.size / 2 + Vector3.DOWN)
	await frames(1)
	player.mover.forget_shapes()
	player.tick(60)
	check_near(player.feet(), -1, 0.002, "the floor")


func test_every_shape_blocks() -> void:
	var sphere := SphereShape3D.new()
	sphere.radius = 1
	var cylinder := CylinderShape3D.new()
	cylinder.radius = 1
	var boundary := WorldBoundaryShape3D.new()
	boundary.plane = Plane(Vector3.LEFT, 0)
	var sheet := ConvexPolygonShape3D.new()
	sheet.points = [Vector3(-1, -1, -1), Vector3(-1, 1, -1), Vector3(-1, 1, 1), Vector3(-1, -1, 1)]
	for shape: Shape3D in [sphere, Level.capsule(1, 4), cylinder, boundary, sheet]:
		for size: float in [1, 2]:
			var level := _floor()
			var obstacle := level.add(StaticBody3D.new(), shape, Level.at(4, 1, 0).scaled_local(Vector3.ONE * size))
			var player := Player.add(level, STANDING)
			var touched := {}
			player.mover.touched.connect(func(collider: Object, normal: Vector3) -> void: touched[collider] = normal)
			await frames(1)
			player.stick = Player.FORWARD
			player.tick(45)
			var face := 4.0 if shape == boundary else 4 - size
			check_near(player.position.x, face - Player.HALF_WIDTH, 0.02, "x at %s" % shape.get_class())
			check(obstacle in touched, "%s was touched" % shape.get_class())


func test_a_lift_is_ridden() -> void:
	for velocity: Vector3 in [Vector3(0, 2, 0), Vector3(0, -4, 0), Vector3(1, 1, -2)]:
		var level := new_level()
		var lift := level.add(AnimatableBody3D.new(), Level.box(Vector3(3, 1, 3)), Level.at(0, -0.5, 0))
		var player := Player.add(level, STANDING)
		var heard := record(player.mover)
		await frames(2)
		player.tick(5)
		var always_on_ground := true
		for frame in 125:
			lift.position = Vector3(0, -0.5, 0) + velocity * TICK * mini(frame, 120)
			player.tick()
			always_on_ground = always_on_ground and player.mover.is_on_ground
			await frames(1)
		check_near(player.position.distance_to(velocity * 2 + Vector3.UP * Player.HALF_HEIGHT), 0, 0.005, "the slip")
		check(always_on_ground and "nudged" not in heard, "riding at %s: %s" % [velocity, heard])


func test_a_conveyor_carries() -> void:
	var level := new_level()
	var belt: StaticBody3D = level.add(StaticBody3D.new(), Level.box(Vector3(20, 1, 3)), Level.at(0, -0.5, 0))
	belt.constant_linear_velocity = Vector3(2, 0, 0)
	var player := Player.add(level, STANDING)
	await frames(2)
	player.tick(61)
	check_near(player.position.x, 2, 0.04, "the distance")


func test_a_ladder_is_climbed() -> void:
	for kind in KINDS:
		var level := new_level(kind)
		level.land(-15, 0)
		level.land(2, 4)
		level.finish()
		# A height map's wall starts a cell early.
		level.add_area("ladder", Level.box(Vector3(0.3, 4, 1)), Level.at(1.85, 2, 0))
		var player := Player.add(level, STANDING)
		var heard := record(player.mover)
		await frames(2)
		player.stick = Player.FORWARD
		player.tick(40)
		check(player.mover.is_on_ladder, "kind %d: on the ladder" % kind)
		if kind != Level.Kind.HEIGHT_MAP:
			check_near(player.velocity.y, 200 * UNIT, 0.001, "the climbing speed")
		player.tick(100)
		check(player.mover.is_on_ground and "released_ladder" in heard, "kind %d: %s" % [kind, heard])
		check_near(player.feet(), 4, 0.01, "the height of the feet")


func test_ducking_and_the_rules() -> void:
	var player := Player.add(_floor(), STANDING)
	await frames(1)
	player.duck = true
	player.tick(40)
	check(player.mover.is_ducked, "ducked")
	check_near(player.mover.hull_size.y, 36 * UNIT, 1e-5, "the hull's height")
	check_near(player.mover.eye_height, 12 * UNIT, 1e-5, "the eye height")
	player.duck = false
	player.stick = Vector2.RIGHT
	player.mover.load_rules(GoldSrcMover3D.GAME_HALF_LIFE)
	player.tick(60)
	check_near(player.velocity.z, 320 * UNIT, 0.001, "Half-Life's speed, to the right")


func test_swim_alone_leaves_the_land_to_the_script() -> void:
	for shape: Shape3D in [Level.capsule(), Level.box(Vector3(0.8, 1.8, 0.8))]:
		var level := _shore(Level.Kind.BOXES, 20)
		var player := Player.add(level, Vector3(-3, -0.3, 0))
		(player.get_node("CollisionShape3D") as CollisionShape3D).shape = shape
		var heard := record(player.mover)
		var swum := 0
		for frame in 120:
			await frames(1)
			if player.mover.swim(TICK, player.view(), Player.FORWARD, player.mover.water_level == 3, false):
				swum += 1
			else:
				player.velocity = Vector3(3, player.velocity.y - 20 * TICK, 0)
				player.move_and_slide()
		check(swum > 20 and player.is_on_floor() and player.position.x > 1, "%d ticks, to %s" % [swum, player.position])
		check("stopped_waterjump" in heard and "nudged" not in heard, str(heard))


func test_rollback() -> void:
	var player := Player.add(_shore(Level.Kind.MESH, 30), Vector3(-1, -0.1, 0))
	await frames(1)
	player.stick = Player.FORWARD
	player.tick(20)
	var saved := player.mover.get_state()
	player.tick(60)
	var first := player.mover.get_state()
	player.mover.set_state(saved)
	check(player.mover.get_state() != first, "it went back")
	player.tick(60)
	check(player.mover.get_state() == first, "the replay ends in the same state")


func test_changed_shapes_are_noticed() -> void:
	for kind in KINDS:
		var level := new_level(kind)
		level.land(-15, 0)
		level.finish()
		var ground := level.get_child(0)
		var player := Player.add(level, STANDING)
		await frames(2)
		player.tick(10)
		_lower_by_one(ground)
		await frames(2)
		player.tick(60)
		check_near(player.feet(), -1, 0.002, "kind %d: the floor" % kind)


func test_what_does_not_block() -> void:
	var level := _floor()
	var player := Player.add(level, STANDING)
	var walls: Array[CollisionObject3D] = []
	for x: float in [1, 2, 3, 4]:
		walls.append(level.add(StaticBody3D.new(), Level.box(Vector3(0.1, 4, 4)), Level.at(x, 2, 0)))
	(walls[0].get_child(0) as CollisionShape3D).disabled = true
	walls[1].collision_layer = 2
	player.add_collision_exception_with(walls[2])
	await frames(1)
	player.stick = Player.FORWARD
	player.tick(90)
	check_near(player.position.x, 3.95 - Player.HALF_WIDTH, 0.002, "x at the only solid wall")


func _lower_by_one(ground: Node) -> void:
	var down := Level.at(0, -1, 0)
	if ground is CSGShape3D:
		(ground.get_child(0) as CSGBox3D).size.y -= 2
		return
	var shape := (ground.get_child(0) as CollisionShape3D).shape
	if shape is BoxShape3D:
		(shape as BoxShape3D).size.y -= 2
	elif shape is ConvexPolygonShape3D:
		(shape as ConvexPolygonShape3D).points = down * (shape as ConvexPolygonShape3D).points
	elif shape is ConcavePolygonShape3D:
		(shape as ConcavePolygonShape3D).set_faces(down * (shape as ConcavePolygonShape3D).get_faces())
	else:
		var heights := (shape as HeightMapShape3D).map_data
		heights.fill(-1 / Level.MAP_CELL)
		(shape as HeightMapShape3D).map_data = heights


func _floor() -> Level:
	var level := new_level()
	level.land(-15, 0)
	return level


## It has no bed, so that even a height map's wall is all but upright.
func _shore(kind: Level.Kind, units: float) -> Level:
	var level := new_level(kind)
	level.add_lake()
	level.land(0, units * UNIT)
	level.finish()
	return level


## A pool with a beach, a bank, and turned blocks all over.
func _playground(kind: Level.Kind, dice: RandomNumberGenerator) -> Level:
	var level := new_level(kind)
	level.add_lake()
	level.land(-15, -2.5)
	level.land(4, 0.5)
	level.block(Vector3(14, 2, 5), Transform3D(Basis(Vector3.BACK, 0.35), Vector3(0, -1.7, 3)))
	for i in 14:
		var turn := Basis.from_euler(Vector3(dice.randf(), dice.randf() * TAU, dice.randf()) * dice.randi_range(0, 1))
		var centre := Vector3(dice.randf_range(-7, 7), dice.randf_range(-2, 0.5), dice.randf_range(-7, 7))
		level.block(Vector3(dice.randf_range(0.3, 3), dice.randf_range(0.3, 2), dice.randf_range(0.3, 3)), Transform3D(turn, centre))
	level.finish()
	return level
