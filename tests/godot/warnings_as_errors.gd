## Makes every warning of GDScript an error in this project, in addons too, and asks for types everywhere.
extends SceneTree

const PREFIX := "debug/gdscript/warnings/"
const WARN := 1
const ERROR := 2


func _initialize() -> void:
	for property in ProjectSettings.get_property_list():
		var setting: String = property.name
		if setting.begins_with(PREFIX) and property.type == TYPE_INT and ProjectSettings.get(setting) == WARN:
			ProjectSettings.set(setting, ERROR)
	ProjectSettings.set(PREFIX + "untyped_declaration", ERROR)
	ProjectSettings.set(PREFIX + "directory_rules", {})
	quit(ProjectSettings.save())
