## Drops a ready player into water, in a project that holds nothing but the addon.
extends SceneTree


func _initialize() -> void:
	var collider := CollisionShape3D.new()
	collider.shape = WorldBoundaryShape3D.new()
	var sea := Water3D.new()
	sea.add_child(collider)
	root.add_child(sea)
	var player: Node3D = (load("res://addons/watermove/third_person_player.tscn") as PackedScene).instantiate()
	root.add_child(player)
	Input.action_press.call_deferred("move_forward")
	for frame in 300:
		await physics_frame
	var swims := (player.get_node("Swimmer3D") as Swimmer3D).mode == Swimmer3D.MODE_SWIMMING
	quit(0 if swims and player.position.z < -10 and player.position.y > -1 else 1)
