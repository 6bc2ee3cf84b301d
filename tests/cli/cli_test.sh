#!/usr/bin/env bash
# The watermove program as a user runs it. Usage: cli_test.sh PROGRAM RECORDINGS TEST
set -euo pipefail
program=$1 recordings=$2
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"
cp -r "$recordings/worlds" .
mkdir runs
cp "$recordings/scripted/ledge_16.csv" runs/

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

test_swim_refuses_settings_by_name() {
    expect 2 swim --density 0.6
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

test_bad_arguments_are_refused() {
    expect 2 verify
    expect 2 fly
    expect 2 replay no_such.csv
    has err 'no_such.csv: cannot be read'
    expect 0 --help
}

"$3"
