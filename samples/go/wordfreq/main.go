// Wordfreq reports on the words of standard input: the commonest words and pairs, their lengths, and anagrams.
package main

import (
	"bytes"
	"cmp"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

const (
	shown    = 10
	barWidth = 40
	longWord = 12
)

var stopWords = strings.Fields("a an and in is it of the to")

type pair struct {
	first, second string
}

type entry struct {
	text  string
	count int
}

// words splits text at everything but letters and digits, and lowers the case.
func words(text string) []string {
	var found []string
	start := -1
	for i, r := range text {
		inWord := unicode.IsLetter(r) || unicode.IsDigit(r)
		if inWord && start < 0 {
			start = i
		} else if !inWord && start >= 0 {
			found = append(found, strings.ToLower(text[start:i]))
			start = -1
		}
	}
	if start >= 0 {
		found = append(found, strings.ToLower(text[start:]))
	}
	return found
}

func withoutStopWords(all []string) []string {
	stop := make(map[string]bool)
	for _, word := range stopWords {
		stop[word] = true
	}
	return slices.DeleteFunc(all, func(word string) bool { return stop[word] })
}

func countWords(all []string) []entry {
	counts := make(map[string]int)
	for _, word := range all {
		counts[word]++
	}
	entries := make([]entry, 0, len(counts))
	for word, count := range counts {
		entries = append(entries, entry{word, count})
	}
	return entries
}

func countPairs(all []string) []entry {
	counts := make(map[pair]int)
	for i := 1; i < len(all); i++ {
		counts[pair{all[i-1], all[i]}]++
	}
	var entries []entry
	for p, count := range counts {
		if count > 1 {
			entries = append(entries, entry{p.first + " " + p.second, count})
		}
	}
	return entries
}

// anagrams lists the groups of words that have the same letters.
func anagrams(distinct []entry) []entry {
	groups := make(map[string][]string)
	for _, e := range distinct {
		letters := []rune(e.text)
		slices.Sort(letters)
		key := string(letters)
		groups[key] = append(groups[key], e.text)
	}
	var entries []entry
	for _, group := range groups {
		if len(group) > 1 {
			slices.Sort(group)
			entries = append(entries, entry{strings.Join(group, "/"), len(group)})
		}
	}
	return entries
}

func printTop(out *bytes.Buffer, title string, entries []entry) {
	slices.SortFunc(entries, func(a, b entry) int {
		if a.count != b.count {
			return cmp.Compare(b.count, a.count)
		}
		return strings.Compare(a.text, b.text)
	})
	fmt.Fprintf(out, "\n%s\n", strings.ToUpper(title))
	for i, e := range entries[:min(shown, len(entries))] {
		fmt.Fprintf(out, "%2d. %-28.28s %6d\n", i+1, e.text, e.count)
	}
}

func printLengths(out *bytes.Buffer, distinct []entry, total int) {
	counts := make([]int, longWord+1)
	for _, e := range distinct {
		counts[min(utf8.RuneCountInString(e.text), longWord)] += e.count
	}
	most := slices.Max(counts)
	out.WriteString("\nLENGTHS\n")
	for length, count := range counts {
		if count > 0 {
			bar := strings.Repeat("█", count*barWidth/most)
			fmt.Fprintf(out, "%2d %-*s %5.1f%%\n", length, barWidth, bar, 100*float64(count)/float64(total))
		}
	}
}

func run(input []byte, out *bytes.Buffer) error {
	text := string(input)
	all := words(text)
	fmt.Fprintf(out, "%d bytes, %d runes, %d words, valid UTF-8: %t\n",
		len(text), utf8.RuneCountInString(text), len(all), utf8.ValidString(text))
	all = withoutStopWords(all)
	distinct := countWords(all)
	fmt.Fprintln(out, len(all), "without stop words,", len(distinct), "distinct")
	printTop(out, "words", distinct)
	printTop(out, "pairs", countPairs(all))
	printTop(out, "anagrams", anagrams(distinct))
	printLengths(out, distinct, len(all))
	return nil
}

func main() {
	input, err := io.ReadAll(os.Stdin)
	var out bytes.Buffer
	if err == nil {
		err = run(input, &out)
	}
	os.Stdout.Write(out.Bytes())
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}
