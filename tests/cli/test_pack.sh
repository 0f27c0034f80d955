#!/usr/bin/env bash
# From takes to a pack, as a user does it.
# shellcheck source=tests/support/command.sh
source "$(dirname "$0")/../support/command.sh"

pack=runs/rex/pack
# animations GLB: their names, with commas between
animations() { document "$1" | jq -r '[.animations[].name] | join(",")'; }
digest() { find "$pack" -type f -print0 | sort -z | xargs -0 sha256sum; }

prints '"slide_cm": \{"Walk_Root": 0\.[0-3]' make wolf --quality crowd --triangles 1500 --texture 128 \
    --clips Idle,Walk,Walk_Root,Trot,Attack -o wolf.glb --json
prints . init rex --model wolf.glb
fails 'has no takes' score rex
for take in idle_s1:Idle walk_s1:Walk walk_s2:Walk_Root =trot:Trot big_bite_s1:Attack; do
    prints . capture rex wolf.glb "${take%:*}" --clip "${take#*:}" --no-showcase
done
fails 'picks/rex.json is missing.*--draft' pack rex

# Scores
mkdir runs/rex/clips/cut_s1
head -c 300 runs/rex/clips/walk_s1/motion.json >runs/rex/clips/cut_s1/motion.json
jq '.figures = {paw: 0.5, front_x: 1, side: 9}' runs/rex/clips/walk_s1/motion.json >spoilt.json
mv spoilt.json runs/rex/clips/walk_s1/motion.json
touch runs/rex/clips/=trot/showcase.mp4
prints 'walk_s2 .* walk .* yes' score rex --draft
check 'the columns' [ "$(head -1 runs/rex/takes.csv)" = take,frames,fps,paw,front_x,side,overlap,pop,swap_suspect,gait,speed,slide,pass,why ]
check 'a name stays text' grep -q "^'=trot,.*,,,,.*,trot," runs/rex/takes.csv
check 'gates say why' grep -q '^walk_s1,.*no,"paw 0.5 is under 0.8; side 9 is over 8.5"' runs/rex/takes.csv
check 'a cut-off take fails alone' grep -q '^cut_s1,,,.*no,.*line' runs/rex/takes.csv
check 'the page has the film' grep -q 'src="clips/%3Dtrot/showcase.mp4"' runs/rex/takes.html
holds picks/rex.json '.Walk == {take: "walk_s2", loop: true, locomotion: true} and .Idle == {take: "idle_s1", loop: true}
    and .BigBite == {take: "big_bite_s1"} and .Cut == null'
prints 'rex.draft.json' score rex --draft

# A pack
cat >picks/rex.json <<'PICKS'
{"Idle": {"take": "idle_s1", "loop": true, "_note": "calm"},
 "Walk": {"TAKE": "Walk_S1", "loop": true, "locomotion": true},
 "Bite": {"take": "big_bite_s1", "start": 2, "end": 12},
 "Jog": {"take": "=trot", "loop": true, "flagged": true, "author": "me"}}
PICKS
check 'an unknown key is told of' ends 0 err '"Jog": unknown key "author"' pack rex
check 'the animations' [ "$(animations $pack/rex.glb)" = Idle,Walk,Walk_Root,Bite ]
check 'the flagged ones' [ "$(animations $pack/rex_flagged.glb)" = Jog ]
holds $pack/shape_report.json '.version == 1 and .Walk.take == "walk_s1" and .Walk.loop_frames == 40 and .Bite.end == 12'
holds $pack/locomotion.json '.Walk.gait == "walk" and .Jog.gait == "trot" and .Walk.slide_cm.after < 0.05 and .Idle == null'
holds $pack/provenance.json '.clips.Walk.origin and .origin'
holds $pack/clips/Walk_Root.json '.frames == 41 and .joints[-1][0][2] > 0.5 and (.footsteps | length) == 4'
holds $pack/clips/Walk.json '.joints[-1] == .joints[0] and .speed > 0.5'
good=$(digest)
prints 'rex.glb' pack REX --threads 1
check 'the same bytes twice' [ "$(digest)" = "$good" ]

prints '^Walk +0-40 .* walk ' locomotion rex
prints '^walk_s2 +0-40 ' locomotion rex --candidates 24,96 idle_s1 walk_s2
prints '^\{"clips": \{"walk_s2": ' locomotion rex walk_s2 --json
fails "walk_s2.*\"cycle\" asks for 90" locomotion rex --candidates 90,96 walk_s2
fails 'walk_s9.*walk_s[12]' locomotion rex walk_s9
misused '--candidates' locomotion rex --candidates 96,24
misused '--fps' pack rex --fps 0

# refuses PATTERN PICKS
refuses() {
    echo "$2" >picks/rex.json
    fails "picks/rex.json: .*$1" pack rex
}
refuses '"Run": .*wlak_s1.*walk_s1' '{"Idle": {"take": "idle_s1"}, "Run": {"take": "wlak_s1"}}'
refuses '"Run": .*"locomotoin".*"locomotion"' '{"Run": {"take": "walk_s1", "locomotoin": true}}'
refuses '"Run": "cycle" asks for 60 .* 40' '{"Run": {"take": "walk_s1", "loop": true, "cycle": [60, 90]}}'
refuses '"Run": "cycle" is \[30, 20\]' '{"Run": {"take": "walk_s1", "loop": true, "cycle": [30, 20]}}'
refuses '"Run": "cycle" is for a loop' '{"Run": {"take": "walk_s1", "cycle": [20, 30]}}'
refuses '"Run": .*"skip" leaves 0' '{"Run": {"take": "walk_s1", "loop": true, "skip": 99}}'
refuses '"Run": "end" is 99' '{"Run": {"take": "walk_s1", "end": 99}}'
refuses '"Run": "start" is -1' '{"Run": {"take": "walk_s1", "start": -1}}'
refuses '"Run": "loop" must be true or false' '{"Run": {"take": "walk_s1", "loop": "yes"}}'
refuses '"Run": "take" is missing' '{"Run": {}}'
refuses '"Run": a pick must be an object' '{"Run": "walk_s1"}'
refuses '"Run": .*cut_s1/motion.json: line' '{"Run": {"take": "cut_s1"}}'
refuses '"Run": "locomotion" is set, but' '{"Run": {"take": "idle_s1", "loop": true, "locomotion": true}}'
refuses "cannot be a take's name" '{"Run": {"take": "../walk_s1"}}'
refuses "cannot be a clip's name" '{"../Run": {"take": "walk_s1"}}'
refuses '"run_root": it and "Run"' '{"Run": {"take": "walk_s1", "locomotion": true}, "run_root": {"take": "walk_s1"}}'
refuses 'line 2' '{"Run": {"take": '
refuses 'no picks' '{}'
refuses 'newer fauna' '{"version": 2}'
echo '{"Bite": {"take": "big_bite_s1", "start": 0, "end": 2}}' >picks/rex.json
check 'a full disk' cramped 1 err 'cannot write it' pack rex
check 'the last good pack stays' [ "$(digest)" = "$good" ]

# A smaller pack clears what the last one wrote, and nothing else.
touch $pack/rex.glb.import $pack/clips/mine.json
echo '{"Walk": {"take": "walk_s1", "loop": true}}' >picks/rex.json
prints '"gait": "walk"' pack rex --fps 80 --loop-names --json
check 'what is left' [ "$(cd $pack && echo rex* clips/*)" = 'rex.glb rex.glb.import clips/Walk.json clips/mine.json' ]
check 'its name for Godot' [ "$(animations $pack/rex.glb)" = Walk-loop ]
holds $pack/clips/Walk.json '.fps >= 80'
finish
