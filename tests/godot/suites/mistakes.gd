## A mistake gives one clear error, and never a crash.
extends Suite


func _each_node() -> Array[Node]:
	return [Swimmer3D.new(), GoldSrcMover3D.new()]


## Twice, because an error must be printed only once.
func _swim(node: Node, delta := TICK) -> bool:
	var arguments := [delta, Vector3.ZERO] if node is Swimmer3D else [delta, Basis(), Vector2.ZERO, false, false]
	node.callv("swim", arguments)
	return node.callv("swim", arguments)


func _add_in_water(node: Node, shape: Shape3D = Level.capsule()) -> CharacterBody3D:
	var level := new_level()
	level.add_lake()
	var body := CharacterBody3D.new()
	body.add_child(node)
	level.add(body, shape, Level.at(0, -3, 0))
	await frames(1)
	return body


func test_a_wrong_parent() -> void:
	for node in _each_node():
		add_child(node)
		check(not _swim(node), "it does not swim")
		check_error("The parent must be a CharacterBody3D")


func test_no_collider() -> void:
	for node in _each_node():
		await _add_in_water(node, null)
		check(not _swim(node), "it does not swim")
		check_error("needs an enabled CollisionShape3D")


func test_a_bad_setting() -> void:
	for node in _each_node():
		await _add_in_water(node)
		node.set("gravity", -1)
		check(not _swim(node), "it does not swim")
		check_error("The property gravity must be")
		node.set("gravity", 10)
		check(_swim(node), "it swims again")


func test_a_body_that_left_the_tree_or_was_freed() -> void:
	for node in _each_node():
		var body := await _add_in_water(node)
		check(_swim(node), "it swims at first")
		body.get_parent().remove_child(body)
		_swim(node)
		check_error("not in the scene tree")
		body.remove_child(node)
		body.free()
		_swim(node)
		check_error("The parent must be")
		node.free()


func test_a_handler_that_frees_the_water_and_the_body() -> void:
	for node in _each_node():
		var body := await _add_in_water(node)
		var lake := body.get_parent().get_child(0)
		node.connect("entered_water", func(_speed: float) -> void:
			lake.free()
			body.queue_free())
		check(not _swim(node), "the water is gone")
		await frames(2)


func test_ground_that_is_freed() -> void:
	var level := new_level()
	level.land(-15, 0)
	var player := Player.add(level, Vector3(0, 1, 0))
	await frames(1)
	player.tick(30)
	level.get_child(0).free()
	player.tick(30)
	check(player.feet() < -1, "it falls")


func test_a_paused_tree() -> void:
	for node in _each_node():
		var body := await _add_in_water(node)
		var lake: Water3D = body.get_parent().get_child(0)
		var time := lake.time
		get_tree().paused = true
		await frames(2)
		_swim(node)
		get_tree().paused = false
		check_error("paused")
		check(body.position.y == -3 and lake.time == time, "the body and the wave stand still")


func test_an_area_with_no_layer_or_no_inside() -> void:
	for words: String in ["no collision layer", "not convex"]:
		var swimmer := Swimmer3D.new()
		var body := await _add_in_water(swimmer)
		var shape: Shape3D = HeightMapShape3D.new() as Shape3D if words == "not convex" else Level.capsule()
		var area := (body.get_parent() as Level).add_area("water", shape, Level.at(50, 0, 0))
		area.collision_layer = int(words == "not convex")
		_swim(swimmer)
		check_error(words)
		area.free()


func test_numbers_that_are_not_numbers() -> void:
	for node in _each_node():
		var body := await _add_in_water(node)
		_swim(node, NAN)
		check_error("NaN or out of range")
		body.velocity.x = NAN
		_swim(node)
		check_error("velocity or state is NaN")
		check(body.position.is_finite(), "the position is unharmed")


func test_a_bad_wave() -> void:
	var lake := new_level().add_lake()
	lake.wave_height = 1
	lake.wave_period = 0
	await frames(3)
	check_error("wave_period")
	check(lake.get_surface_height(Vector3.ONE, 1) == 0, "the water is still")


func test_a_state_from_elsewhere() -> void:
	var nodes := _each_node()
	for node in nodes:
		await _add_in_water(node)
	nodes[0].call("set_state", nodes[1].call("get_state"))
	check_error("set_state() needs")
	nodes[1].call("set_state", PackedByteArray())
	check_error("set_state() needs")
