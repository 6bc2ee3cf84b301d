## The scripts of docs/godot.md. The other suites use its first, through Walker.
extends Suite


func test_the_diver_of_the_docs() -> void:
	var level := new_level()
	level.add_lake()
	var body: CharacterBody3D = preload("res://from_docs/diver.gd").new()
	var camera := _add_child(body, Camera3D.new()) as Camera3D
	camera.rotation.x = -1
	_add_child(body, Swimmer3D.new())
	level.add(body, Level.capsule(), Level.at(0, -0.7, 0))
	await hold_until("ui_up", func() -> bool: return body.position.y < -4 and body.get("breath") < 19)
	await hold_until("ui_accept", func() -> bool: return body.get("breath") == 20)


func test_the_goldsrc_script_of_the_docs() -> void:
	var level := new_level()
	level.land(-15, 0)
	var body: CharacterBody3D = preload("res://from_docs/goldsrc.gd").new()
	_add_child(body, Camera3D.new())
	_add_child(body, GoldSrcMover3D.new())
	level.add(body, Level.box(Vector3(0.8, 1.8, 0.8)), Level.at(0, 1, 0))
	await hold_until("ui_up", func() -> bool: return absf(body.velocity.z + 250 * UNIT) < 0.001)


func _add_child(parent: Node, child: Node) -> Node:
	child.name = child.get_class()
	parent.add_child(child)
	return child
