#!/bin/sh
# A stand-in for a real agent: it calls no model, and knows five of the sample's six tasks by a word in the instruction.
echo "Asked to: $1"
case $1 in
*server.log*) grep -c '^[^ ]* ERROR ' server.log >count.txt ;;
*emails.txt*) tr '[:upper:]' '[:lower:]' <emails.txt | awk '!seen[$0]++' >unique.txt ;;
*greet.sh*) sed -i "s/^greet .*/greet \"\$*\"/" greet.sh ;;
*photos*) for photo in photos/*.JPEG; do mv "$photo" "${photo%.*}.jpg"; done ;;
*versions.txt*) sort -V versions.txt >sorted.txt ;;
*) echo "I do not know how." ;;
esac
