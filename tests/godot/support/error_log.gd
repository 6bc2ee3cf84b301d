## Collects the errors that Godot prints. One that no test has taken fails the test.
class_name ErrorLog
extends Logger

var _messages: PackedStringArray


func _log_error(
		_function: String, _file: String, _line: int, code: String, rationale: String,
		_editor_notify: bool, _error_type: int, _backtraces: Array[ScriptBacktrace]
) -> void:
	# On a busy machine, frames that run flat out can outpace Jolt's worker threads. It then waits for them.
	if "Jolt Physics job system" not in code + rationale:
		_messages.append(code + rationale)


func take() -> PackedStringArray:
	var taken := _messages
	_messages = []
	return taken
