@tool
class_name EnemyRosterSaver
extends ResourceFormatSaver
## Writes an [EnemyRosterFile] that was edited in the inspector. Godot finds it by itself.


func _recognize(resource: Resource) -> bool:
	return resource is EnemyRosterFile


func _get_recognized_extensions(resource: Resource) -> PackedStringArray:
	return ["toml"] if _recognize(resource) else []


func _save(resource: Resource, path: String, _flags: int) -> Error:
	var file := FileAccess.open(path, FileAccess.WRITE)
	if file == null:
		return FileAccess.get_open_error()
	file.store_string((resource as EnemyRosterFile).text)
	return file.get_error()
