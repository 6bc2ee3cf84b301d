## Runs the suites that are named after "--" on the command line.
extends Node


func _ready() -> void:
	var errors := ErrorLog.new()
	OS.add_logger(errors)
	var passed := 0
	var failed := 0
	for suite_name in OS.get_cmdline_user_args():
		var script: GDScript = load("res://suites/%s.gd" % suite_name)
		if not script or not script.can_instantiate():
			failed += 1
			continue
		for method in script.get_script_method_list():
			var test: String = method.name
			if not test.begins_with("test_"):
				continue
			var suite: Suite = script.new()
			suite.errors = errors
			add_child(suite)
			# With physics on its own thread, a body that is added in a physics frame cannot move in that frame.
			await get_tree().process_frame
			await suite.call(test)
			suite.failures.append_array(errors.take())
			if suite.checks == 0:
				suite.failures.append("it checked nothing")
			for failure in suite.failures:
				print("FAILED %s: %s: %s" % [suite_name, test, failure])
			passed += int(suite.failures.is_empty())
			failed += int(not suite.failures.is_empty())
			suite.queue_free()
	print("%d passed, %d failed" % [passed, failed])
	get_tree().quit(int(failed > 0 or passed == 0))
