## Walks with move_and_slide(), and swims where the camera looks. The origin is the centre of the body.
extends CharacterBody3D

const PlayerInput := preload("player_input.gd")

@export_range(0, 20, 0.1, "suffix:m/s") var walk_speed := 5.0
@export_range(0, 20, 0.1, "suffix:m/s") var jump_speed := 4.5

@onready var _swimmer: Swimmer3D = $Swimmer3D
@onready var _view: PlayerInput = $View
@onready var _model: Node3D = $Model


func _ready() -> void:
	($View/SpringArm3D as SpringArm3D).add_excluded_object(get_rid())


func _physics_process(delta: float) -> void:
	var stick := _view.stick()
	var wish := Vector3(stick.x, 0, stick.y)
	var heading := wish.rotated(Vector3.UP, _view.global_rotation.y)
	if heading:
		_model.global_rotation.y = lerp_angle(_model.global_rotation.y, atan2(-heading.x, -heading.z), minf(10 * delta, 1))

	# In shallow water, looking down at the character must not count as a dive.
	var aim := _view.global_basis * wish if _swimmer.mode == Swimmer3D.MODE_SWIMMING else heading
	if _swimmer.swim(delta, aim + Vector3.UP * Input.get_axis("duck", "jump")):
		return

	if not is_on_floor():
		velocity += get_gravity() * delta
	elif Input.is_action_just_pressed("jump"):
		velocity.y = jump_speed
	var walk := heading * walk_speed * _swimmer.speed_scale
	velocity = Vector3(walk.x, velocity.y, walk.z)
	move_and_slide()
