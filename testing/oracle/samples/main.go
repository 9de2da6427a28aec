// Samples generates a large input for each of the five sample programs, and records what the Go originals print for
// it and for the small input in samples/inputs.
package main

import (
	"bytes"
	"compress/gzip"
	"fmt"
	"log"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

var random = rand.New(rand.NewPCG(3, 4))

func main() {
	samples := filepath.Join(os.Args[1], "samples")
	folder := filepath.Join(samples, "src/test/resources/ports")
	check(os.MkdirAll(folder, 0o755))
	for _, sample := range []struct {
		name  string
		large func(*bytes.Buffer)
	}{{"lzw", prose}, {"jsontokens", documents}, {"linediff", revisions}, {"wordfreq", prose}, {"routes", atlas}} {
		small, err := os.ReadFile(filepath.Join(samples, "inputs", sample.name+".txt"))
		check(err)
		var large bytes.Buffer
		sample.large(&large)
		save(filepath.Join(folder, sample.name+".large.gz"), large.Bytes())
		for size, input := range map[string][]byte{"small": small, "large": large.Bytes()} {
			command := exec.Command(filepath.Join(os.Getenv("GOROOT"), "bin/go"), "run", "main.go")
			command.Dir, command.Stdin, command.Stderr = filepath.Join(samples, "go", sample.name), bytes.NewReader(input), os.Stderr
			output, err := command.Output()
			check(err)
			save(filepath.Join(folder, sample.name+"."+size+".out.gz"), output)
		}
	}
}

func save(path string, data []byte) {
	var packed bytes.Buffer
	w := gzip.NewWriter(&packed)
	w.Write(data)
	w.Close()
	check(os.WriteFile(path, packed.Bytes(), 0o644))
}

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}

func pick(choices ...string) string {
	return choices[random.IntN(len(choices))]
}

var (
	syllables = strings.Fields("the a of to in on no an re er st or ro al la it ti en ne ed de ing ion ch ou é ü ж 語")
	ranks     = rand.NewZipf(random, 1.1, 4, 20000)
)

// word spells a rank, drawn by Zipf's law, in syllables.
func word() (text string) {
	for n := int(ranks.Uint64()) + 1; n > 0; n /= len(syllables) {
		text += syllables[n%len(syllables)]
	}
	return text
}

func sentence() string {
	text := pick("The", "A", "It", "On", "Élan")
	for range 2 + random.IntN(12) {
		text += pick(" ", " ", " ", " ", " ", ", ") + word()
	}
	if random.IntN(200) == 0 {
		text += "\xe8\xaa" // a rune cut short
	}
	return text + pick(".", ".", "?")
}

func prose(out *bytes.Buffer) {
	for out.Len() < 200_000 {
		out.WriteString(sentence() + pick(" ", "\n"))
	}
}

func value(depth int) string {
	var parts []string
	switch kind := random.IntN(8) - depth; {
	case kind < -1:
		for range random.IntN(7) {
			parts = append(parts, `"`+word()+`": `+value(depth-1))
		}
		return "{" + strings.Join(parts, ", ") + "}"
	case kind < 0:
		for range random.IntN(7) {
			parts = append(parts, value(depth-1))
		}
		return "[" + strings.Join(parts, ", ") + "]"
	}
	return pick(`"`+sentence()+pick("", "", `\n`, `\u00e9`, `\ud83d\ude00`)+`"`, `"`+word()+`"`, pick("true", "false", "null"),
		fmt.Sprint(random.IntN(100000)), fmt.Sprintf("%.*f", 1+random.IntN(6), random.NormFloat64()*1000))
}

func documents(out *bytes.Buffer) {
	for out.Len() < 200_000 {
		document := value(5)
		if random.IntN(30) == 0 {
			document = document[:random.IntN(len(document))]
		}
		out.WriteString(document + "\n")
	}
}

func revisions(out *bytes.Buffer) {
	var revised strings.Builder
	for range 3000 {
		line := pick(sentence(), sentence(), sentence(), "", "end") + "\n"
		out.WriteString(line)
		switch random.IntN(30) {
		case 0:
		case 1:
			revised.WriteString(sentence() + "\n")
		case 2:
			revised.WriteString(line + sentence() + "\n")
		default:
			revised.WriteString(line)
		}
	}
	out.WriteString("=======\n" + revised.String())
}

func atlas(out *bytes.Buffer) {
	const side = 50
	var names []string
	for i := range side * side {
		names = append(names, fmt.Sprint(word(), i))
		fmt.Fprintln(out, "town", names[i], i%side*10+random.IntN(8), i/side*10+random.IntN(8))
		for _, neighbour := range []int{i - 1, i - side} {
			if neighbour >= 0 && random.IntN(8) > 0 {
				fmt.Fprintln(out, "road", names[i], names[neighbour], random.IntN(15))
			}
		}
	}
	for range 100 {
		fmt.Fprintln(out, "route", pick(names...), pick(names...))
	}
}
