#!/usr/bin/env bash
# The watermove program as a user runs it. Usage: cli_test.sh PROGRAM RECORDINGS MAP MORE_RECORDINGS TEST
set -euo pipefail
program=$1 recordings=$2 map=$3 more=$4
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"
cp -r "$recordings/worlds" .
mkdir runs
cp "$recordings/scripted/ledge_16.csv" runs/

# Nothing was warned of. A slow search may have printed its progress.
only_progress() { if grep -v '%$' err; then exit 1; fi; }

# Runs the program into the files out and err, and expects an exit status.
expect() {
    local status=0
    "$program" "${@:2}" >out 2>err || status=$?
    ((status == $1)) || { echo "exit status $status, not $1" && cat out err && exit 1; }
}
has() { grep -Eq -- "$2" "$1" || { echo "$1 lacks: $2" && head -n 60 "$1" && exit 1; }; }
# Sets a column of one line of a recording.
edit() { awk -F, -v OFS=, -v line="$1" -v column="$2" -v value="$3" 'NR == line { $column = value } 1' runs/ledge_16.csv; }

test_demo_prints_the_headline_figures() {
    expect 0 demo
    has out 'swim +200.0 +200.0'
    has out 'whole-tick gravity +30.24 +30.24'
    has out 'largest error .* matches'
}

test_replay_prints_a_recording_that_verifies() {
    expect 0 replay runs/ledge_16.csv
    cp out runs/again.csv
    diff <(cut -d, -f1-20 out) <(cut -d, -f1-20 runs/ledge_16.csv)
    expect 0 verify runs/again.csv runs/ledge_16.csv
    has out '2 of 2 match'
}

test_replay_uses_later_rows_only_with_resync() {
    edit 20 9 -300 >runs/moved.csv
    expect 0 replay runs/moved.csv
    "$program" replay runs/ledge_16.csv | diff - out
    expect 0 replay --resync runs/moved.csv
    has out ',-299\.[0-9]+,896,'
}

test_replay_warns_of_a_command_that_it_cut() {
    edit 20 1 5000 >runs/long.csv
    expect 0 replay runs/long.csv
    has err 'long.csv:20: warning: .*1000 ms'
}

test_verify_names_the_first_row_and_column_that_differ() {
    edit 20 12 1 >runs/wrong.csv
    expect 1 verify runs/wrong.csv runs/ledge_16.csv
    has out 'wrong.csv:20: resynchronised .* row 7, column vx'
    has out 'wrong.csv:20: free .* row 7, column vx'
    has out '1 of 2 match'
}

test_a_malformed_file_gets_its_name_and_line_and_cause() {
    edit 20 3 east >runs/bad.csv
    expect 2 replay runs/bad.csv
    has err "bad.csv:20: yaw is 'east'"
    [[ ! -s out ]]
    expect 2 verify runs/bad.csv runs/ledge_16.csv
    has out '1 of 2 match'
    echo 'solid 1 2' >>worlds/ledges.world
    expect 2 verify runs/ledge_16.csv
    has err 'ledge_16.csv:3: .*ledges.world:19: z0 is missing'
    expect 0 verify --world "$recordings/worlds/ledges.world" runs/ledge_16.csv
}

test_swim_prints_the_run_as_csv() {
    expect 0 swim --seconds 5 --hz 30 --density 1 --feet -10 --forward 1
    has out '^t,x,y,z,vx,vy,vz,immersion,mode$'
    has out '^5,12\.(09|10)[0-9]*,0,-10,2\.(5|49)[0-9]*,0,0,1,swimming$'
    [[ $(wc -l <out) == 152 ]]
    expect 0 swim --feet 5 --seconds 1 --gravity 2 --hz 4
    has out '^1,0,0,4,0,0,-2,0,dry$'
}

test_swim_has_liquids_and_currents_and_steering() {
    expect 0 swim --seconds 20 --liquid lava --steer-y 1
    has out '^20,0,[0-9.]+,-0\.61[0-9]*,0,(1|0\.99[0-9]*|1\.00[0-9]*),[-0-9.e]+,0\.3[34][0-9]*,swimming$'
    expect 0 swim --seconds 9 --feet -1.53 --pitch 20 --dive-angle 30 --forward 1 --pace 1.6 --flow 1
    has out '^9,[0-9.]+,0,-1\.53,(5|4\.99[0-9]*|5\.00[0-9]*),0,0,'
    expect 2 swim --thickness 0
    has err 'thickness is 0'
}

test_swim_refuses_settings_by_name() {
    expect 2 swim --density 0
    has err 'density must be at least'
    expect 2 swim --wade-threshold 0.9
    has err 'wade_threshold'
    expect 2 swim --hz 0
    has err '--hz'
    expect 2 swim --seconds 1e12
    has err '--seconds'
    expect 2 swim --pitch nan
    has err '--pitch'
}

test_bench_prints_the_time_of_a_tick() {
    expect 0 bench --repeat 2 runs/ledge_16.csv runs/ledge_16.csv
    has out '[0-9] ns a tick  mean'
    expect 0 bench --player-move --world "$map" runs/ledge_16.csv
    has out '[0-9] ns a tick  runs/ledge_16.csv'
    expect 2 bench --repeat 0 runs/ledge_16.csv
}

test_a_cut_map_is_refused() {
    head -c 2000 "$map" >cut.BSP
    expect 2 exits cut.BSP
    has err 'cut.BSP: .*cut short'
}

test_explain_tells_each_step_and_each_reason() {
    told() {
        expect 0 explain "$recordings/scripted/$1.csv"
        tr '\n' '|' <out >story
        has story "$2"
    }
    told run_jump_dive_cs 'entered the water.*waterjump began.*bank 16.00.*left the water.*apex.*landed'
    told ledge_35 'apex: the feet are 31.54 above.*fell back: the feet peaked 3.46 short'
    told ledge_16_no_keys 'fell back: high enough'
    told ledge_16_falling 'refused for 3 ticks: falling at 200 u/s, limit 180.*waterjump began'
    told ledge_16_backing 'moving backwards'
    told ledge_0_too_shallow 'no wall within 24 units, or the origin must be 3.01 units deeper'
    told wall_lean_5_8 'the wall leans 5.8°, limit 5.74°'
    told ledge_36 'refused for 90 ticks: the bank is 0.5 units too high'
    told shallow_24 'the water level is 1, not 2'
    expect 0 explain "$recordings/scripted/swim_forward.csv"
    [[ $(grep -c refused out) == 0 ]]
}

test_explain_tells_of_ladders_and_pushes() {
    expect 0 explain "$recordings/ladders_and_pushes/ladder_out_of_pool.csv"
    has out 'got on a ladder'
    has out 'left the ladder, with the feet at z (6|7)[0-9]$'
    expect 0 explain "$recordings/ladders_and_pushes/push_river_idle.csv"
    has out 'pushed at \(400, 0, 0\) u/s'
    expect 0 explain "$recordings/ladders_and_pushes/belt_jump.csv"
    has out 'carried by a conveyor at \(200, 0, 0\)'
    has out 'no longer pushed; 200 u/s'
}

test_exits_judges_each_bank_of_the_ledges() {
    expect 0 exits --csv worlds/ledges.world
    has out '^x,y,z,yaw,bank,verdict,min_depth,max_depth,pool$'
    has out '^-16.03125,392,0,0,0,swim,8.25,17,1$'
    awk -F, 'NR > 1 && $5 != 31 { print $5, $6 }' out | sort -un -k1,1 -s >firsts
    awk -F, 'NR > 1 && $5 != 31 { print $5, $6 }' out | sort -u | sort -n | diff - firsts
    [[ $(xargs <firsts) == '-4 swim 0 swim 8 swim 16 swim 28 swim 30 swim 33 duck 35 duck 36 no 256 no' ]]
    only_progress
}

test_exits_counts_beaches_and_steps_and_slanted_walls() {
    expect 0 exits --csv worlds/slopes.world
    has out '^[-0-9.]+,1400,0,0,-[0-9.]+,swim'
    has out '^[-0-9.]+,392,0,0,16,swim'
    has out '^[-0-9.]+,1[67][0-9.]+,0,-30,16,swim'
    has out '^[-0-9.]+,904,0,0,16,swim'
    expect 0 exits --csv worlds/shallows.world
    has out ',-90,-36,swim'
}

test_exits_warns_of_a_pool_with_no_way_out_and_not_of_one_with_a_ladder() {
    expect 0 exits worlds/open_water.world
    has err '^warning: pool 1 .* has no way out$'
    expect 0 exits "$map"
    has out 'pool 1 \(water'
    has out 'swim +[1-9][0-9]* places, banks 16;'
    has out 'ladder +[1-9][0-9]* places'
    only_progress
}

test_exits_can_fail_on_a_warning() {
    expect 1 exits --fail-on-warning worlds/open_water.world
    has err '^warning: pool 1 '
    expect 0 exits --fail-on-warning worlds/ledges.world
}

# Swaps the ladder's entity for text of the same length, so that the second pool has no way out.
map_with() { LC_ALL=C sed -z 's/"model" "\*2""classname" "func_ladder"\n/'"$(printf '%-38s' "model *2 $1")/" "$map" >changed.bsp; }

test_exits_notes_what_it_does_not_warn_of() {
    map_with 'classname trigger_hurt dmg 9'
    expect 0 exits --fail-on-warning changed.bsp
    has err '^note: pool 2 .* hurts the player$'
    map_with 'classname trigger_changelevel'
    expect 0 exits --fail-on-warning changed.bsp
    has err '^note: pool 2 .* ends the level$'
    map_with 'classname trigger_gravity'
    expect 0 exits --fail-on-warning changed.bsp
    has err '^note: left out, though it changes how the player moves: trigger_gravity at'
    has err '^note: pool 2 .* not simulated, if at all: trigger_gravity at'
}

test_exits_calls_a_long_fall_a_fall_and_a_roof_no_bank() {
    printf '%s\n' 'solid -900 -900 -700 900 900 -600' 'solid -100 -100 -120 100 100 -100' 'water -100 -100 -100 100 100 0' >high.world
    expect 0 exits high.world --svg plan.svg
    has out 'swim +0 places$'
    has out 'fall +[1-9][0-9]* places, drops 600; try'
    has plan.svg 'class="fall"'
    printf '%s\n' 'solid -900 -900 -99 900 900 -48' 'solid -900 -900 60 900 900 400' 'water -100 -100 -48 100 100 0' >roofed.world
    expect 0 exits roofed.world
    has out 'swim +[1-9][0-9]* places, banks -36; try'
}

test_exits_proves_each_way_out_with_a_recording() {
    expect 0 exits "$map" --recordings proofs/all --svg plan.svg
    has plan.svg '>ladder: climb it<'
    proof=proofs/all/$(grep -o 'pool-2-ladder-[0-9]*.csv' out)
    expect 0 verify proofs/all/*.csv
    expect 0 explain "$proof"
    has out 'got on a ladder'
    has out 'ends on the ground'
    expect 0 exits "$map" --csv
    [[ $(tail -n +2 out | grep -vc ,no,) == $(find proofs -name '*.csv' | wc -l) ]]
}

test_output_that_cannot_be_written_is_an_error() {
    for arguments in 'exits worlds/ledges.world' 'exits --csv worlds/ledges.world' 'explain runs/ledge_16.csv' demo swim \
        --help --version 'exits --help' ''; do
        status=0
        "$program" $arguments >/dev/full 2>err || status=$?
        ((status == 2))
        has err '^watermove: .*(could not be written|No space left)'
    done
    expect 2 exits worlds/ledges.world --recordings runs/ledge_16.csv/proofs
    has err 'cannot be made'
}

test_exits_joins_surfaces_that_meet_under_water() {
    cp worlds/ledges.world divided.world
    echo 'solid -300 0 -200 -280 2560 512' >>divided.world
    expect 0 exits divided.world
    only_progress
    echo 'solid -300 0 -256 -280 2560 -200' >>divided.world
    expect 0 exits divided.world
    has err 'pool 1 .* no way out'
}

test_exits_refuses_more_liquid_than_its_limit() {
    echo 'water -900000 -900000 -100 900000 900000 0' >ocean.world
    expect 2 exits ocean.world
    has err 'ocean.world: too much liquid'
}

# Beside each recorded waterjump, facing its way, is a place whose verdict is not "no", with that depth in its range.
test_exits_agrees_with_the_waterjumps_recorded_on_a_real_map() {
    [[ -d $more ]] || exit 77
    expect 0 exits --csv "$more/maps/fy_pool_day.bsp"
    awk -F, '
        NR == FNR { if (FNR > 1) { x[FNR] = $1; y[FNR] = $2; z[FNR] = $3; yaw[FNR] = $4 * atan2(1, 1) / 45; verdict[FNR] = $6; deepest[FNR] = $8 } next }
        /^[0-9]/ {
            if ($22 > 0 && timer == 0) {
                best = 0
                for (i in x) {
                    if (cos(yaw[i]) * $23 + sin(yaw[i]) * $24 < 45) continue
                    d = (x[i] - $9) ^ 2 + (y[i] - $10) ^ 2
                    if (!best || d < nearest) { best = i; nearest = d }
                }
                print FILENAME ":" FNR, verdict[best], "at", sqrt(nearest), "depth", z[best] - height, "of", deepest[best]
                jumps++
                if (!best || nearest > 24 ^ 2 || verdict[best] == "no" || z[best] - height > deepest[best] + 0.25 && z[best] - height <= 17) wrong++
            }
            timer = $22; height = $11
        }
        END { exit !(jumps > 0 && !wrong) }' out "$more"/on_maps/fy_pool_day_*.csv
}

test_each_picture_has_axes_with_units_and_escapes_file_names() {
    cp runs/ledge_16.csv $'runs/a<b>&\xff\x01.csv'
    expect 0 replay --svg run.svg runs/a\<*
    has run.svg '<title>a&lt;b&gt;&amp;\\xff\\x01.csv</title>'
    has run.svg 'class="solid"'
    has run.svg '>speed \(u/s\)<'
    expect 0 demo --svg demo.svg
    has demo.svg '>waterjump<'
    expect 0 swim --svg swim.svg --swell 1
    has swim.svg '>height \(m\)<'
    cp worlds/ledges.world 'worlds/<.world'
    expect 0 exits --svg exits.svg 'worlds/<.world'
    has exits.svg '&lt;.world'
    has exits.svg 'class="duck"'
}

test_a_picture_never_replaces_a_recording() {
    expect 2 replay --svg runs/ledge_16.csv runs/ledge_16.csv
    cmp runs/ledge_16.csv "$recordings/scripted/ledge_16.csv"
    expect 2 demo --svg no_such_folder/demo.svg
    has err 'cannot be written'
}

test_control_bytes_in_a_file_name_are_never_printed() {
    name=$'\e[2J\n\xc2\x9bé'
    cp runs/ledge_16.csv "runs/$name.csv"
    edit 20 1 5000 >"runs/$name-long.csv"
    echo 'solid 0 0 0 1 1 1' >"$name.world"
    shown() {
        expect "$@"
        cat out err >both
        has both '\\x1b\[2J\\n\\(x9b|u009b)é'
        if grep $'\e' both; then exit 1; fi
    }
    shown 0 verify "runs/$name.csv"
    shown 1 verify "runs/$name-long.csv"
    shown 2 verify "$name-missing.csv"
    shown 0 replay "runs/$name-long.csv"
    shown 0 explain "runs/$name-long.csv"
    shown 2 explain runs/ledge_16.csv --world "$name.bsp"
    shown 0 exits "$name.world"
    shown 2 demo "$name"
}

test_bad_arguments_are_refused() {
    expect 2 verify
    expect 2 fly
    expect 2 replay no_such.csv
    has err 'no_such.csv: cannot be read'
    expect 0 --help
}

"$5"
