## Prints what a step costs, beside the body's own move_and_slide(). Nothing here passes or fails by its time.
extends Suite

const ROUNDS := 15


func test_costs() -> void:
	print("%s, microseconds a step" % ProjectSettings.get("physics/3d/physics_engine"))
	print("%-12s %16s %8s %8s %8s %8s" % ["ground", "move_and_slide", "swim", "climb", "dry", "GoldSrc"])
	for kind: Level.Kind in Level.Kind.values():
		var level := new_level(kind)
		level.add_lake()
		level.land(-15, Level.BED)
		level.land(0, 0.4)
		level.finish()
		var body := Walker.add(level, Vector3.ZERO)
		body.set_physics_process(false)
		var swimmer := Walker.swimmer_of(body)
		var fresh := swimmer.get_state()
		var player := Player.add(level, Vector3(5, 2, 8))
		await frames(3)

		var walk := func() -> bool:
			body.velocity = Vector3(5, 0 if body.is_on_floor() else -1, 0)
			body.move_and_slide()
			return body.is_on_floor()
		var swim := func(mode: int) -> bool:
			swimmer.swim(TICK, Vector3.RIGHT)
			return swimmer.mode == mode
		var run := func() -> bool:
			player.mover.move(TICK, Basis(), Vector2.RIGHT, false, false)
			return player.mover.is_on_ground
		var steps: Array[Callable] = [walk, swim.bind(Swimmer3D.MODE_SWIMMING), swim.bind(Swimmer3D.MODE_CLIMBING),
				swim.bind(Swimmer3D.MODE_DRY), run]
		var starts: Array[Vector3] = [Vector3(2, 1.41, 0), Vector3(-9, -0.7, 0), Vector3(-1, -0.7, 0), Vector3(2, 1.41, 0), Vector3.ZERO]
		# The least of several rounds, taken in turn, leaves out what other programs cost.
		var least: Array[float] = [INF, INF, INF, INF, INF]
		for attempt in ROUNDS:
			for i in steps.size():
				swimmer.set_state(fresh)
				body.position = starts[i]
				player.position = Vector3(2, 0.41 + Player.HALF_HEIGHT, 8)
				least[i] = minf(least[i], _mean_cost(steps[i]))
		print("%-12s %16.1f %8.1f %8.1f %8.1f %8.1f" % ([Level.Kind.keys()[kind]] + least))
		check(is_finite(least.max() as float), "each kind of step was taken")


## Of those of 90 steps that return true. A climb's include the first, which searches for the bank.
func _mean_cost(step: Callable) -> float:
	var total := 0
	var count := 0
	for i in 90:
		var start := Time.get_ticks_usec()
		if step.call():
			total += Time.get_ticks_usec() - start
			count += 1
	return total / float(count) if count > 0 else INF
