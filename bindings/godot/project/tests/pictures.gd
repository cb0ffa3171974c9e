extends SceneTree
## Plays a scene, drawing only the frames that it saves. The arguments, after `--`, are a folder,
## a scene's name, and the seconds at which to save a picture.

const Bot := preload("bot.gd")


func _initialize() -> void:
	seed(1)
	var arguments := OS.get_cmdline_user_args()
	var scene: Node = load("res://demo/{0}/{0}.tscn".format([arguments[1]])).instantiate()
	root.add_child(scene)
	if arguments[1] == "game":
		var bot := Bot.new()
		bot.game = scene
		scene.add_child(bot)
	for seconds in arguments.slice(2):
		RenderingServer.render_loop_enabled = false
		while Engine.get_process_frames() < float(seconds) * 60.0:
			await process_frame
		RenderingServer.render_loop_enabled = true
		await RenderingServer.frame_post_draw
		root.get_texture().get_image().save_png(
			"%s/%s-%s.png" % [arguments[0], arguments[1], seconds]
		)
	scene.queue_free()
	await process_frame
	await process_frame
	OS.delay_msec(200)
	quit()
