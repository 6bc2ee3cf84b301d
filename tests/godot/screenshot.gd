## Makes docs/godot.png:  ./run godot --resolution 960x540 --fixed-fps 60 -s "$PWD/tests/godot/screenshot.gd" -- "$PWD/docs/godot.png"
extends SceneTree


func _initialize() -> void:
	var demo := (load("res://demo/demo.tscn") as PackedScene).instantiate()
	root.add_child(demo)
	await process_frame
	var player: Node3D = demo.get("player")
	player.position = Vector3(-2.5, -0.65, 2.5)
	(player.get_node("View") as Node3D).rotation = Vector3(-0.55, -0.25, 0)
	(player.get_node("View/SpringArm3D") as SpringArm3D).spring_length = 11
	Input.action_press("move_right")
	while (player.get_node("Swimmer3D") as Swimmer3D).climb_progress < 0.35:
		await process_frame
	await RenderingServer.frame_post_draw
	root.get_texture().get_image().save_png(OS.get_cmdline_user_args()[0])
	quit()
