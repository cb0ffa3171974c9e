extends SceneTree
## Prints the benchmark's tables in Markdown: all, or those that are named after `--`.


func _initialize() -> void:
	await process_frame
	RenderingServer.render_loop_enabled = false
	var chosen := OS.get_cmdline_user_args()
	for table: String in ["horde", "game_frame", "features"]:
		if chosen.is_empty() or chosen.has(table):
			seed(1)
			print("")
			load("res://tests/benchmark/%s.gd" % table).new().print_tables()
	quit()
