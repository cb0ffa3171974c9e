@tool
class_name EnemyRosterFile
extends Resource
## A roster in TOML. Every [code].toml[/code] file of a project loads as one, and so is exported.

const POLL_MILLISECONDS := 500

## The file's contents.
@export_multiline var text := "":
	set(value):
		if text != value:
			text = value
			emit_changed()

var _next_poll := 0


## Reads the file again, at most twice a second.
func poll() -> void:
	if Time.get_ticks_msec() < _next_poll or resource_path.get_extension() != "toml":
		return
	_next_poll = Time.get_ticks_msec() + POLL_MILLISECONDS
	var saved := FileAccess.get_file_as_string(resource_path)
	# A file is empty or missing for a moment while an editor saves it.
	if not saved.is_empty():
		text = saved
