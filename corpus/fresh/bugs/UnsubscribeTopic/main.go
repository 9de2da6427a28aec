// The list should shrink by one topic, but the result of the delete is ignored and a blank entry stays at the end.

package main

import (
	"fmt"
	"slices"
)

type subscriber struct {
	topics []string
}

func (s *subscriber) unsubscribe(topic string) {
	i := slices.Index(s.topics, topic)
	if i >= 0 {
		_ = slices.Delete(s.topics, i, i+1) // want: DiscardedAppend
	}
}

func main() {
	reader := &subscriber{[]string{"news", "sport", "tech"}}
	reader.unsubscribe("news")
	fmt.Println(len(reader.topics), reader.topics)
}
