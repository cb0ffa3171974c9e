extends SceneTree
## Runs every `test_` method in the folder that is named after `--`. A failure is an error in the
## log, which `cargo xtask test godot` reads.


func _initialize() -> void:
	await process_frame
	var folder := "res://tests/" + OS.get_cmdline_user_args()[0]
	for file in DirAccess.get_files_at(folder):
		if file.get_extension() == "gd":
			await _run(load(folder.path_join(file)))
	# The audio thread lets go of sounds a moment after their players.
	OS.delay_msec(200)
	await process_frame
	print("FINISHED")
	quit()


func _run(script: GDScript) -> void:
	for method in script.get_script_method_list():
		if method.name.begins_with("test_"):
			seed(1)
			var case: Node = script.new()
			root.add_child(case)
			await case.call(method.name)
			if case.checks == 0:
				push_error("%s checks nothing" % method.name)
			print("%s: %d checks" % [method.name, case.checks])
			case.queue_free()
			await process_frame
