## Moves as in Counter-Strike. The origin is the centre of the body.
extends CharacterBody3D

const PlayerInput := preload("player_input.gd")

@onready var _mover: GoldSrcMover3D = $GoldSrcMover3D
@onready var _view: PlayerInput = $View
@onready var _box: BoxShape3D = ($CollisionShape3D as CollisionShape3D).shape


func _physics_process(delta: float) -> void:
	_mover.move(delta, _view.global_basis, _view.stick(), Input.is_action_pressed("jump"), Input.is_action_pressed("duck"))
	_view.position.y = _mover.eye_height
	if _box.size != _mover.hull_size:
		_box.size = _mover.hull_size
