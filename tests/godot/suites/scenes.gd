## The ready players in the demo.
extends Suite

const DEMO := preload("res://demo/demo.tscn")


func test_the_third_person_player_leaves_the_pool_and_the_sea() -> void:
	var demo := await _open_demo()
	var player: CharacterBody3D = demo.get("player")
	var swimmer := Walker.swimmer_of(player)
	for case: Array in [["pool", Vector3(-5, -0.6, 1), "move_forward", 1], ["river", Vector3(8, -0.6, 9), "move_right", 1],
			["raft", Vector3(9, -0.6, -12), "move_forward", 1], ["beach", Vector3(-6, -0.6, -26), "move_back", 0]]:
		player.position = case[1]
		await frames(20)
		check(swimmer.mode == Swimmer3D.MODE_SWIMMING, "it swims at the %s" % case[0])
		var heard := record(swimmer)
		await hold_until(case[2] as String, func() -> bool: return player.is_on_floor() and swimmer.mode == Swimmer3D.MODE_DRY)
		check(heard.count("started_climbing") == case[3], "%s: %s" % [case[0], heard])


func test_the_first_person_player_leaves_the_pool_and_climbs_the_tower() -> void:
	var demo := await _open_demo()
	var tab := InputEventAction.new()
	tab.action = "ui_focus_next"
	tab.pressed = true
	demo.call("_unhandled_key_input", tab)
	var player: CharacterBody3D = demo.get("player")
	var mover: GoldSrcMover3D = player.get_node("GoldSrcMover3D")
	var heard := record(mover)
	player.position = Vector3(-5, -0.05, 1)
	await hold_until("move_forward", func() -> bool: return mover.is_on_ground and mover.water_level == 0)
	check("started_waterjump" in heard, str(heard))
	player.position = Vector3(-11.5, 1.4, 5)
	await hold_until("move_forward", func() -> bool: return mover.is_on_ground and player.position.y > 4)
	var box: BoxShape3D = (player.get_node("CollisionShape3D") as CollisionShape3D).shape
	await hold_until("duck", func() -> bool: return box.size.y < 1)


func _open_demo() -> Node:
	var demo := DEMO.instantiate()
	new_level().add_child(demo)
	await frames(3)
	return demo
