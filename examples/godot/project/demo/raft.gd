## Floats on the wave, and turns slowly.
extends AnimatableBody3D

@export var water: Water3D

@onready var _mooring := global_position


func _physics_process(_delta: float) -> void:
	var height := water.get_surface_height(_mooring, water.time)
	global_transform = Transform3D(Basis(Vector3.UP, 0.1 * water.time), Vector3(_mooring.x, height, _mooring.z))
