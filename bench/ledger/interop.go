// Checks the ledger at a URL, and the proofs of the exports on standard input, with the Go
// checksum database's own packages.
package main

import (
	"encoding/binary"
	"encoding/json"
	"fmt"
	"io"
	"log"
	"net/http"
	"os"
	"strconv"
	"strings"

	"golang.org/x/mod/sumdb/note"
	"golang.org/x/mod/sumdb/tlog"
)

func must[T any](value T, err error) T {
	check(err)
	return value
}

func check(err error) {
	if err != nil {
		log.Fatal("Go rejects it: ", err)
	}
}

func get(path string) []byte {
	response := must(http.Get(os.Args[1] + path))
	defer response.Body.Close()
	if response.StatusCode != http.StatusOK {
		check(fmt.Errorf("%s answered %s", path, response.Status))
	}
	return must(io.ReadAll(response.Body))
}

// tlog-tiles leaves the height out of a path, and says "entries" for "data".
func getTile(tile tlog.Tile) []byte {
	path := strings.NewReplacer("tile/8/data", "tile/entries", "tile/8", "tile").Replace(tile.Path())
	return get("/ledger/" + path)
}

type tiles struct{}

func (tiles) Height() int                     { return 8 }
func (tiles) SaveTiles([]tlog.Tile, [][]byte) {}
func (tiles) ReadTiles(wanted []tlog.Tile) (found [][]byte, _ error) {
	for _, tile := range wanted {
		found = append(found, getTile(tile))
	}
	return
}

func open(checkpoint []byte) tlog.Tree {
	var about struct {
		Origin string
		Keys   []string
	}
	check(json.Unmarshal(get("/v1/ledger"), &about))
	known := note.VerifierList(must(note.NewVerifier(about.Keys[0])))
	lines := strings.Split(must(note.Open(checkpoint, known)).Text, "\n")
	if lines[0] != about.Origin {
		check(fmt.Errorf("the origin is %s", lines[0]))
	}
	return tlog.Tree{N: must(strconv.ParseInt(lines[1], 10, 64)), Hash: must(tlog.ParseHash(lines[2]))}
}

func checkProofs(tree tlog.Tree, served tlog.HashReader) (count int) {
	for decoder := json.NewDecoder(os.Stdin); decoder.More(); count++ {
		var export struct {
			Proof string
			Seal  struct {
				Hash    string `json:"hash"`
				MatchID string `json:"match_id"`
				Seq     int    `json:"seq"`
			}
		}
		check(decoder.Decode(&export))
		head, checkpoint, _ := strings.Cut(export.Proof, "\n\n")
		lines, then := strings.Split(head, "\n"), open([]byte(checkpoint))
		index := must(strconv.ParseInt(strings.TrimPrefix(lines[1], "index "), 10, 64))
		var path tlog.RecordProof
		for _, line := range lines[2:] {
			path = append(path, must(tlog.ParseHash(line)))
		}
		leaf := tlog.RecordHash(must(json.Marshal(export.Seal)))
		check(tlog.CheckRecord(path, then.N, then.Hash, index, leaf))
		growth := must(tlog.ProveTree(tree.N, then.N, served))
		check(tlog.CheckTree(growth, tree.N, tree.Hash, then.N, then.Hash))
	}
	return
}

// Builds the tree again from the bundles, and compares every tile with Go's own.
func checkTiles(tree tlog.Tree) (count int) {
	var stored []tlog.Hash
	own := tlog.HashReaderFunc(func(indexes []int64) (found []tlog.Hash, _ error) {
		for _, index := range indexes {
			found = append(found, stored[index])
		}
		return
	})
	for next := int64(0); next < tree.N; {
		width := 256
		if tree.N-next < 256 {
			width = int(tree.N - next)
		}
		for data := getTile(tlog.Tile{H: 8, L: -1, N: next / 256, W: width}); len(data) > 0; next++ {
			end := 2 + int(binary.BigEndian.Uint16(data))
			stored = append(stored, must(tlog.StoredHashes(next, data[2:end], own))...)
			data = data[end:]
		}
	}
	if must(tlog.TreeHash(tree.N, own)) != tree.Hash {
		check(fmt.Errorf("the entries lead to another root"))
	}
	for level := 0; tree.N>>(8*level) > 0; level++ {
		for number, left := int64(0), tree.N>>(8*level); left > 0; number, left = number+1, left-256 {
			tile := tlog.Tile{H: 8, L: level, N: number, W: 256}
			if left < 256 {
				tile.W = int(left)
			}
			if string(must(tlog.ReadTileData(tile, own))) != string(getTile(tile)) {
				check(fmt.Errorf("%s differs", tile.Path()))
			}
			count++
		}
	}
	return
}

func main() {
	log.SetFlags(0)
	tree := open(get("/ledger/checkpoint"))
	proofs := checkProofs(tree, tlog.TileHashReader(tree, tiles{}))
	fmt.Printf("Go verified %d entries, %d tiles and %d proofs.\n", tree.N, checkTiles(tree), proofs)
}
