"""The core from Python, as any language would bind it. Usage: python3 lake.py PATH/libwatermove_c.so"""
import sys
from ctypes import CDLL, CFUNCTYPE, POINTER, Structure, byref, c_float, c_int32, c_int64, c_uint8, c_void_p

Vector = c_float * 3
Trace = CFUNCTYPE(None, c_void_p, POINTER(c_float), POINTER(c_float), POINTER(c_float), c_void_p)
Contents = CFUNCTYPE(c_int32, c_void_p, POINTER(c_float))


class World(Structure):
    _fields_ = [("user", c_void_p), ("space", c_int32), ("trace", Trace), ("contents", Contents),
                ("optional_callbacks", c_void_p * 4)]


class Player(Structure):
    _fields_ = [("origin", Vector), ("velocity", Vector), ("hull", Vector), ("eye_height", c_float),
                ("waterjump_push", Vector), ("timers", c_float * 5), ("water_level", c_uint8), ("flags", c_uint8 * 6),
                ("ground_id", c_int64), ("ground_velocity", Vector), ("base_velocity", Vector), ("more_flags", c_uint8 * 2)]


class Command(Structure):
    _fields_ = [(name, c_float) for name in "ms pitch yaw forward side up".split()] + [("jump", c_uint8), ("duck", c_uint8)]


watermove = CDLL(sys.argv[1])
if watermove.watermove_version() != 10200:
    sys.exit("the structs above are those of watermove 1.2.0")
lake = World(trace=Trace(lambda *_: None), contents=Contents(lambda _, point: 1 if point[2] < 0 else 0))
player = Player(origin=Vector(0, 0, 50))
events = (c_int64 * 56)()  # a watermove_events, which this does not read
for _ in range(300):
    watermove.watermove_player_move(byref(player), byref(Command(ms=10, forward=250)), byref(lake), None, events)
print(f"swims at {player.velocity[0]:.0f} u/s, at water level {player.water_level}")
