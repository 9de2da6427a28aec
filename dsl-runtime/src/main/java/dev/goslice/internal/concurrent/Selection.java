package dev.goslice.internal.concurrent;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.ThreadLocalRandom;

/** Carries out exactly one of several operations. It sees all their channels at one moment, by holding every lock. */
public final class Selection {
    private static final int NONE = -1;
    private static final Comparator<Channel> LOCK_ORDER = Comparator.comparingLong(channel -> channel.lockOrder);

    private Selection() {}

    /** The index of the operation, drawn evenly from those that are ready; -1 if none is and it may not wait. */
    public static int choose(List<Operation> operations, boolean waits) {
        Channel[] channels = new Channel[operations.size()];
        for (int i = 0; i < channels.length; i++) {
            channels[i] = operations.get(i).channel;
        }
        Arrays.sort(channels, LOCK_ORDER);
        int overdue = NONE;
        while (true) {
            for (Channel channel : channels) {
                channel.lock();
            }
            // The alarm that ended a wait came before whatever has become ready since.
            int chosen = overdue != NONE && attempt(operations.get(overdue)) ? overdue : attemptAll(operations);
            if (chosen != NONE || !waits) {
                unlock(channels);
                return chosen;
            }
            Waiter waiter = new Waiter();
            long deadline = Clock.NEVER;
            int earliest = NONE;
            for (int i = 0; i < channels.length; i++) {
                Operation operation = operations.get(i);
                operation.done = false;
                operation.channel.queueOf(operation).add(operation, waiter);
                if (operation.channel.deadline() < deadline) {
                    deadline = operation.channel.deadline();
                    earliest = i;
                }
            }
            unlock(channels);
            overdue = waiter.await(deadline) ? NONE : earliest;
            chosen = withdraw(operations);
            if (chosen != NONE) {
                return chosen;
            }
        }
    }

    private static boolean attempt(Operation operation) {
        return operation.channel.attempt(operation);
    }

    /** Tries them in a random order, until one succeeds. */
    private static int attemptAll(List<Operation> operations) {
        int[] untried = new int[operations.size()];
        for (int i = 0; i < untried.length; i++) {
            untried[i] = i;
        }
        for (int left = untried.length; left > 0; left--) {
            int drawn = left == 1 ? 0 : ThreadLocalRandom.current().nextInt(left);
            if (attempt(operations.get(untried[drawn]))) {
                return untried[drawn];
            }
            untried[drawn] = untried[left - 1];
        }
        return NONE;
    }

    /** Leaves every queue, and gives the index of the operation that a partner carried out, if one did. */
    private static int withdraw(List<Operation> operations) {
        int done = NONE;
        for (int i = 0; i < operations.size(); i++) {
            Operation operation = operations.get(i);
            if (operation.done) {
                done = i;
            } else {
                operation.channel.lock();
                operation.channel.queueOf(operation).remove(operation);
                operation.channel.unlock();
            }
        }
        return done;
    }

    private static void unlock(Channel[] channels) {
        for (Channel channel : channels) {
            channel.unlock();
        }
    }
}
