## Draws its parent, a Water3D. Give it a subdivided PlaneMesh, and put it at the top of the water.
extends MeshInstance3D

@export var color := Color(0.05, 0.4, 0.6, 0.7)

var _material := ShaderMaterial.new()

@onready var _water: Water3D = get_parent()


func _ready() -> void:
	_material.shader = preload("water.gdshader")
	material_override = _material
	cast_shadow = SHADOW_CASTING_SETTING_OFF
	extra_cull_margin = 2


func _process(_delta: float) -> void:
	for uniform: StringName in [&"time", &"wave_height", &"wave_period", &"wave_length", &"wave_direction"]:
		_material.set_shader_parameter(uniform, _water.get(uniform))
	_material.set_shader_parameter(&"current", _water.global_basis.orthonormalized() * _water.current)
	_material.set_shader_parameter(&"color", color)
