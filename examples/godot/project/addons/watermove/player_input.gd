## The mouse and the keys of the two ready players. It turns itself to where the player looks.
##
## An action that your Input Map lacks gets a default key.
extends Node3D

const DEFAULT_KEYS: Dictionary[StringName, Key] = {
	&"move_forward": KEY_W, &"move_back": KEY_S, &"move_left": KEY_A, &"move_right": KEY_D,
	&"jump": KEY_SPACE, &"duck": KEY_CTRL,
}

@export_range(0.01, 1, 0.01, "suffix:°/px") var mouse_sensitivity := 0.12


func _ready() -> void:
	for action in DEFAULT_KEYS:
		if not InputMap.has_action(action):
			var key := InputEventKey.new()
			key.physical_keycode = DEFAULT_KEYS[action]
			InputMap.add_action(action)
			InputMap.action_add_event(action, key)


func _unhandled_input(event: InputEvent) -> void:
	if event is InputEventMouseButton:
		Input.mouse_mode = Input.MOUSE_MODE_CAPTURED
	elif event.is_action_pressed("ui_cancel"):
		Input.mouse_mode = Input.MOUSE_MODE_VISIBLE
	elif event is InputEventMouseMotion and Input.mouse_mode == Input.MOUSE_MODE_CAPTURED:
		var turn := (event as InputEventMouseMotion).screen_relative * mouse_sensitivity
		rotation_degrees.y -= turn.x
		rotation_degrees.x = clampf(rotation_degrees.x - turn.y, -89, 89)


func stick() -> Vector2:
	return Input.get_vector("move_left", "move_right", "move_forward", "move_back")
