// The loader types Go packages with Go's own checker and describes them as JSON. It decides nothing about Java.
//
// It reads one request per line and writes one answer per line, so that only the files that are needed are described.
package main

import (
	"bufio"
	"encoding/json"
	"os"
	"runtime/debug"
)

type object = map[string]any

type request struct {
	Op       string
	Patterns []string
	Tags     string
	Tests    bool
	// Function bodies are skipped in these dependencies, and in those below a name that ends in a slash.
	Bodiless []string
	// If this is not empty, bodies are also skipped in every standard dependency that it does not list.
	OnlyWithBodies []string
	Package        string
	Name           string
	File           int
}

func main() {
	// Nearly everything that is allocated stays in use.
	debug.SetGCPercent(400)
	requests := json.NewDecoder(os.Stdin)
	out := bufio.NewWriterSize(os.Stdout, 1<<16)
	answers := json.NewEncoder(out)
	loaded := &program{}
	known := newTables(loaded)
	for {
		var next request
		if requests.Decode(&next) != nil {
			return
		}
		var answer object
		switch next.Op {
		case "load":
			answer = loaded.load(next)
		case "file":
			answer = describeFile(known, loaded.packages[next.Package], next.File)
		case "lookup":
			answer = object{}
			if found := loaded.packages[next.Package].types.Scope().Lookup(next.Name); found != nil {
				answer["symbol"] = known.symbol(found)
			}
		}
		answer["types"], answer["symbols"] = known.takeNews()
		if answers.Encode(answer) != nil || out.Flush() != nil {
			return
		}
	}
}
