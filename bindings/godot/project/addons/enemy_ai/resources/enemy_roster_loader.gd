@tool
class_name EnemyRosterLoader
extends ResourceFormatLoader
## Loads [code].toml[/code] files as [EnemyRosterFile]. Godot finds it by itself.

# By path, since this is loaded before Godot knows any class by name.
const RosterFile := preload("enemy_roster_file.gd")


func _get_recognized_extensions() -> PackedStringArray:
	return ["toml"]


func _handles_type(type: StringName) -> bool:
	return type == &"Resource"


func _get_resource_type(path: String) -> String:
	return "Resource" if path.get_extension() == "toml" else ""


func _get_resource_script_class(path: String) -> String:
	return "EnemyRosterFile" if path.get_extension() == "toml" else ""


func _load(path: String, _original_path: String, _threads: bool, _cache_mode: int) -> Variant:
	var file := FileAccess.open(path, FileAccess.READ)
	if file == null:
		return FileAccess.get_open_error()
	var roster := RosterFile.new()
	roster.text = file.get_as_text()
	return roster
