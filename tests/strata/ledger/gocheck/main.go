// Command gocheck checks a Strata checkpoint or proof with Go's sumdb packages alone.
//
//	gocheck KEY checkpoint < FILE
//	gocheck KEY proof FRAME_HASH < FILE
//	gocheck KEY extends OLD_SIZE OLD_ROOT HASH... < FILE
package main

import (
	"encoding/hex"
	"fmt"
	"io"
	"log"
	"os"
	"strconv"
	"strings"

	"golang.org/x/mod/sumdb/note"
	"golang.org/x/mod/sumdb/tlog"
)

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}

func must[T any](value T, err error) T {
	check(err)
	return value
}

func number(text string) int64 {
	return must(strconv.ParseInt(text, 10, 64))
}

func hashes(lines []string) (all []tlog.Hash) {
	for _, line := range lines {
		all = append(all, must(tlog.ParseHash(line)))
	}
	return all
}

func open(signed string) (size int64, root tlog.Hash) {
	known := note.VerifierList(must(note.NewVerifier(os.Args[1])))
	lines := strings.Split(must(note.Open([]byte(signed), known)).Text, "\n")
	return number(lines[1]), must(tlog.ParseHash(lines[2]))
}

func main() {
	input, args := string(must(io.ReadAll(os.Stdin))), os.Args[3:]
	switch os.Args[2] {
	case "checkpoint":
		size, _ := open(input)
		fmt.Println(size)
	case "proof":
		top, signed, _ := strings.Cut(input, "\n\n")
		lines := strings.Split(top, "\n")
		size, root := open(signed)
		index := number(strings.TrimPrefix(lines[2], "index "))
		leaf := tlog.RecordHash(must(hex.DecodeString(args[0])))
		check(tlog.CheckRecord(hashes(lines[3:]), size, root, index, leaf))
	case "extends":
		size, root := open(input)
		check(tlog.CheckTree(hashes(args[2:]), size, root, number(args[0]), hashes(args[1:2])[0]))
	default:
		log.Fatal("unknown check ", os.Args[2])
	}
}
