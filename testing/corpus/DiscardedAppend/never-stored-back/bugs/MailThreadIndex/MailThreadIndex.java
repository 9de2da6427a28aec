// Every reply should be filed under its thread, but only a new thread's slice is stored in the map.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class MailThreadIndex {
    static class Mail {
        long id;
        String subject;
        long score;

        Mail(long id, String subject, long score) {
            this.id = id;
            this.subject = subject;
            this.score = score;
        }
    }

    static class Inbox {
        GoMap<String, LongSlice> threads;
        GoSlice<String> order = nil(STRING);
        LongSlice junk = nil(INT);

        Inbox(GoMap<String, LongSlice> threads) {
            this.threads = threads;
        }

        long file(StructSlice<Mail> mails) {
            long filed = 0;
            for (Mail m : mails) {
                if (m.score > 5) {
                    junk = append(junk, m.id);
                    continue;
                }
                String subject = m.subject;
                while (Strings.hasPrefix(subject, "Re: ")) {
                    subject = Strings.trimPrefix(subject, "Re: ").toString();
                }
                if (subject.isEmpty()) {
                    subject = "(none)";
                }
                LongSlice thread = threads.get(subject);
                if (thread.isNil()) {
                    threads.set(subject, ints(m.id));
                    order = append(order, subject);
                } else if (!Slices.contains(thread, m.id)) {
                    thread = append(thread, m.id); // want: DiscardedAppend
                }
                filed++;
            }
            return filed;
        }
    }

    public static void main(String[] args) {
        Inbox b = new Inbox(makeMap(STRING, sliceType(INT)));
        StructSlice<Mail> mails = sliceOf(struct(Mail.class),
                new Mail(1, "Lunch", 0),
                new Mail(2, "Prize", 9),
                new Mail(3, "Re: Re: Lunch", 1),
                new Mail(4, "", 0));
        println(b.file(mails), b.junk);
        for (String subject : b.order) {
            println(subject, b.threads.get(subject));
        }
    }
}
