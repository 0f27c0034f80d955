#!/usr/bin/env bash
# `fauna track`.
# shellcheck source=tests/support/command.sh
source "$(dirname "$0")/../support/command.sh"

# lines FILE FILTER: the filter is given the list of the file's lines
lines() {
    jq -s . "$1" >lines.json
    check "$1 holds $2" is_true lines.json "$2"
}
same() { check "$1 is the same as $2" cmp -s "$1" "$2"; }
# films FILE WIDTH,HEIGHT,FRAMES
films() { probes "$1" width,height,nb_read_frames "$2"; }
absent() { check "there is no $1" [ -z "$(compgen -G "$1")" ]; }

# A figure of 8 x 24 walks right at a pixel a frame. It is missed in frames 11 to 13, and gone after 20.
perl -e 'for $n (1..45) { for $y (0..47) { for $x (0..63) {
    print chr($n <= 20 && ($n < 11 || $n > 13) && $x >= $n && $x < $n + 8 && $y >= 6 && $y < 30 ? 255 : 0) }}}' >walk.raw
walk=(track mask:64x48@10:walk.raw)
for frame in {1..20}; do echo "$frame,1,$frame.00,6.00,8.00,24.00,1,-1,-1,-1"; done >wanted.txt

prints '^  fauna track mock' track --help
prints '^walk.raw: 1 visitor in 45 frames, 4.4 s; ' "${walk[@]}" --jsonl walk.jsonl --mot walk.txt \
    --overlay walk.mp4 --record walk.mkv
same walk.txt wanted.txt
lines walk.jsonl 'map(.frame) == [range(45)] and .[44].t == 4.4 and all(keys == ["ended", "frame", "t", "tracks"])'
lines walk.jsonl '.[0].tracks == [{id: 1, slot: 0, state: "tentative", box: [0.015625, 0.375, 0.140625, 0.875],
    centroid: [0.078125, 0.625], velocity: [0, 0], nearness: 1}]'
lines walk.jsonl '(map(.tracks[0].state[:3] // "") | join(" ") | test("^(ten )+(con )+(coa ){3}(con )+(coa )+(los )+ *$"))
    and map(.ended[]) == [1]'
films walk.mp4 320,240,45

prints '^\{"frames": 45, "ms_per_frame": [0-9.e-]+, "visitors": 1\}$' track walk.mkv --jsonl again.jsonl --json
same again.jsonl walk.jsonl
check 'the summary keeps out of the rows' ends 0 err '1 visitor' track mask:64x48@10:- --mot - < <(cat walk.raw)
same out wanted.txt
prints '"frames": 3' "${walk[@]}" --jsonl - --json --frames 3 --realtime --overlay short.gif
lines out 'map(.frame) == [0, 1, 2, null] and .[3].ms_per_frame > 0'
films short.gif 320,240,3
prints ' 45 frames' track mask:64x48@240:walk.raw --overlay fast.gif
films fast.gif 320,240,9
prints '3 visitors in 100 frames, 9.9 s' "${walk[@]}" --loop --frames 100
prints '1 visitor in 20 frames' track boxes:64x48@10:wanted.txt --mot boxed.txt
same boxed.txt wanted.txt

for take in 2:first 2:second 3:third; do
    prints ' 2 frames' track mock --frames 2 --seed "${take%:*}" --overlay "${take#*:}.png"
done
same first.png second.png
check 'another seed is another room' [ "$(cksum <first.png)" != "$(cksum <third.png)" ]

# heard OPTION: runs three frames, and prints each packet's path until a receiver on loopback hears the figure leave
heard() {
    perl -MIO::Socket::INET -e '$ear = IO::Socket::INET->new(Proto => "udp", LocalAddr => "127.0.0.1") or die;
        system(@ARGV, "127.0.0.1:" . $ear->sockport) == 0 or die;
        alarm 60;
        print m{(/(?:tuio|au)/\w+)}, "\n" while $ear->recv($_, 65536) && !/WillLeave|,s\0\0alive/;
        print "left\n"' -- "$program" "${walk[@]}" --frames 3 "$1" | tail -n +2 | xargs
}
check 'TUIO comes' [ "$(heard --tuio)" = '/tuio/2Dcur /tuio/2Dcur /tuio/2Dcur left' ]
check 'Augmenta comes' [ "$(heard --augmenta)" = \
    '/au/personEntered /au/scene /au/personUpdated /au/scene /au/personUpdated /au/scene left' ]

# A pipe that never ends is stopped. Job control lets a job hear SIGINT, and gives it a group as a terminal does.
mkfifo live
exec 3<>live
has_lines() { [ -e "$1" ] && [ "$(wc -l <"$1")" -ge "$2" ]; }
set -m
for signal in INT TERM; do
    head -c $((64 * 48 * 9)) walk.raw >&3
    "$program" track mask:64x48@10:live --jsonl $signal.jsonl --mot $signal.txt --overlay $signal.mp4 \
        --record $signal.mkv --json >out 2>err &
    soon has_lines $signal.part.jsonl 9 || give_up 'no lines came'
    kill -$signal -- -$!
    check "SIG$signal is a good end" wait $!
    frames=$(jq .frames out)
    lines $signal.jsonl "length == $frames"
    same $signal.txt <(head -9 wanted.txt)
    films $signal.mp4 "320,240,$frames"
    films $signal.mkv "64,48,$frames"
    absent "$signal.part*"
done
set +m
exec 3>&-
first_line() { "$program" "${walk[@]}" --loop --jsonl - --mot piped.txt 2>err | head -1 >out; }
check 'a reader that leaves is a good end' first_line
check 'and the other files are finished' [ -e piped.txt ]

check 'a terminal is shown how far it is' grep -qa '^0.0 s, 1 tracked' <(script -qec "'$program' ${walk[*]}" /dev/null </dev/null)

echo old >kept.jsonl
check 'a full disk is a failure' cramped 1 err 'kept.jsonl: cannot write it.* kept in .*kept.part.jsonl' \
    "${walk[@]}" --loop --jsonl kept.jsonl
same kept.jsonl <(echo old)
lines kept.part.jsonl 'length > 45'
fails 'no/such.jsonl: cannot write it.*make its folder' "${walk[@]}" --jsonl no/such.jsonl
fails 'no/such.mkv: cannot write it' "${walk[@]}" --record no/such.mkv --jsonl never.jsonl
fails 'nothing.raw: .*No such file' track mask:64x48@10:nothing.raw --jsonl never.jsonl
absent 'never*'
misused 'SOURCE is missing' track
misused "'crowd'" track mock:crowed
misused 'it is the source' "${walk[@]}" --jsonl ./walk.raw
misused 'two outputs' "${walk[@]}" --jsonl - --mot -
misused 'both write to standard output' "${walk[@]}" --record - --json
misused 'mp4' "${walk[@]}" --overlay walk.avi
misused 'mkv' "${walk[@]}" --record walk.mp4
misused 'boxes have no pixels' track boxes:64x48@10:wanted.txt --record boxes.mkv
misused '--tuio: .*HOST:PORT' "${walk[@]}" --tuio localhost
misused '--frames is' "${walk[@]}" --frames 0

prints '^render_scale +0.5 ' track --list-settings
check 'the docs have every setting, with its default' [ -z "$(
    "$program" track --list-settings --json | jq -r 'del(.version) | (.. | numbers) += 0 | to_entries[] | "| `\(.key)` | `\(.value)` |"' |
        while read -r row; do grep -qF -- "$row" "$source_folder/docs/tracker-output.md" || echo "$row"; done |
        tee /dev/stderr
)" ]
echo '{"least_area": 0.5, "fps": 60, "sigma": 3}' >stage.json
prints ' 0 visitors' "${walk[@]}"
check 'an unknown key is a warning' grep -q 'stage.json: unknown key "sigma".*"sigmas"' err
prints ' 1 visitor' "${walk[@]}" --set least_area=0.01
echo '{"fps": 24, "margin": 0.1}' >stage.local.json
prints . track --list-settings --json --set margin=0.2 --set range=2,3
holds out '[.least_area, .fps, .margin, .range] == [0.5, 24, 0.2, [2, 3]]'
cp out all.json
prints . track --list-settings --json --settings all.json
same out all.json
prints ' 1 visitor' "${walk[@]}" --set least_area=0.01 --save
holds stage.local.json '. == {fps: 24, margin: 0.1, version: 1, least_area: 0.01}'
fails 'hall.json: .*No such file' "${walk[@]}" --settings hall.json
misused "--set: .*'mirror'" "${walk[@]}" --set miror=true
misused '--set: "fps" has 0' "${walk[@]}" --set fps=0
echo '{"version": 2}' >stage.local.json
fails 'stage.local.json: "version" is 2' "${walk[@]}"
finish
