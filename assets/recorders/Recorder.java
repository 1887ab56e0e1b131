package queensrecorder;

import java.io.*;
import java.lang.reflect.*;
import java.nio.charset.StandardCharsets;
import java.util.*;

/**
 * Runs a copy of a learner's Java program, which calls the methods here, and logs what it does.
 * src/bin/queens/debug/recording/log.rs has the format.
 */
public final class Recorder {
    private static final int DEEPEST = 900;
    /** How many items of a container are logged, by how many levels it has. */
    private static final int[] MOST_ITEMS = {256, 256, 33, 4};

    public static final Recorder R = new Recorder();

    private static final class Frame {
        final Map<String, Object> locals = new HashMap<>();
        boolean mayMutate;
        boolean hasMutated;
        String result = "";
    }

    private static final class Container {
        String name;
        String content = "";
    }

    private final Deque<Frame> frames = new ArrayDeque<>();
    private final Map<String, Object> shared = new HashMap<>();
    private final Map<Object, Container> containers = new IdentityHashMap<>();
    private final Map<Class<?>, List<Field>> fields = new HashMap<>();
    private final StringBuilder pending = new StringBuilder();
    private OutputStream log;
    private long eventsLeft = Long.parseLong(System.getenv("QUEENS_EVENTS"));
    private long printed;
    private long loggedPrinted;
    private boolean isBehind;
    private boolean hasEnded;
    private Throwable exception;

    private Recorder() {}

    /** The arguments: a class, and for one without a main program its method and N. */
    public static void main(String[] arguments) throws IOException {
        R.log = new FileOutputStream("queens.log");
        R.watchStreams();
        Runtime.getRuntime().addShutdownHook(new Thread(() -> R.logEnding("finished")));
        try {
            run(Class.forName(arguments[0]), arguments);
        } catch (InvocationTargetException | ExceptionInInitializerError failure) {
            Throwable cause = failure.getCause();
            String name = cause.getClass().getSimpleName();
            String detail = cause.getMessage() == null ? "" : ": " + cause.getMessage();
            R.end(cause instanceof OutOfMemoryError ? "memory" : "crash " + name + detail);
        } catch (ReflectiveOperationException failure) {
            R.end("unbuilt " + failure);
        }
        R.end("finished");
    }

    private static void run(Class<?> type, String[] arguments) throws ReflectiveOperationException {
        boolean isMain = arguments.length == 1;
        Method method = isMain
                ? type.getDeclaredMethod("main", String[].class)
                : type.getDeclaredMethod(arguments[1], int.class);
        method.setAccessible(true);
        Object instance = null;
        if (!Modifier.isStatic(method.getModifiers())) {
            Constructor<?> constructor = type.getDeclaredConstructor();
            constructor.setAccessible(true);
            instance = constructor.newInstance();
        }
        Object argument = isMain ? new String[0] : Integer.valueOf(arguments[2]);
        Object result = method.invoke(instance, argument);
        if (result != null) {
            String text = Arrays.deepToString(new Object[] {withoutLists(result)});
            System.out.println(text.substring(1, text.length() - 1));
        }
    }

    /** A list would print the address of an array in it. */
    private static Object withoutLists(Object value) {
        if (!(value instanceof java.util.Collection)) {
            return value;
        }
        return ((java.util.Collection<?>) value).stream().map(Recorder::withoutLists).toArray();
    }

    private void watchStreams() throws IOException {
        OutputStream file = new BufferedOutputStream(new FileOutputStream(FileDescriptor.out));
        System.setOut(new PrintStream(new FilterOutputStream(file) {
            @Override
            public void write(int letter) throws IOException {
                out.write(letter);
                printed++;
            }
        }, false, "UTF-8"));
        System.setIn(new FilterInputStream(System.in) {
            @Override
            public int read(byte[] bytes, int offset, int length) throws IOException {
                int count = in.read(bytes, offset, length);
                if (count < 0) emit("E");
                return count;
            }
        });
    }

    private void emit(String event) {
        pending.append(event).append('\n');
        eventsLeft--;
        if (pending.length() > 8192) flush();
    }

    private void flush() {
        System.out.flush();
        try {
            log.write(pending.toString().getBytes(StandardCharsets.UTF_8));
        } catch (IOException full) {
            Runtime.getRuntime().halt(0);
        }
        pending.setLength(0);
    }

    private void noteOutput() {
        if (printed != loggedPrinted) emit("O " + printed);
        loggedPrinted = printed;
    }

    private synchronized void logEnding(String how) {
        if (hasEnded) return;
        hasEnded = true;
        noteOutput();
        emit("X " + how.replaceAll("\\s+", " "));
        flush();
    }

    private void end(String how) {
        logEnding(how);
        Runtime.getRuntime().halt(0);
    }

    public Recorder enter(String function, int line) {
        if (frames.size() == DEEPEST) end("deep");
        frames.push(new Frame());
        emit("C " + function + " " + line);
        isBehind = false;
        return this;
    }

    /** Ends the parameters. The first call logs the fields too. */
    public void begin() {
        isBehind = frames.size() == 1;
    }

    /** Logs that a line begins, and whether it could change more than local numbers. */
    public boolean line(char event, int line, boolean mayMutate) {
        noteOutput();
        if (eventsLeft < 0) end("long");
        emit(event + " " + line);
        Frame frame = frames.peek();
        isBehind = frame.mayMutate = mayMutate;
        frame.hasMutated |= mayMutate;
        return true;
    }

    public boolean give(boolean result) {
        frames.peek().result = String.valueOf(result);
        return result;
    }

    public int give(int result) {
        return (int) give((long) result);
    }

    public long give(long result) {
        frames.peek().result = String.valueOf(result);
        return result;
    }

    public void thrown(Throwable thrown) {
        if (thrown != exception) emit("T");
        exception = thrown;
    }

    public void leave() {
        noteOutput();
        Frame frame = frames.pop();
        emit("R " + frame.result);
        Frame caller = frames.peek();
        if (caller == null) return;
        caller.hasMutated |= frame.hasMutated;
        isBehind = frame.hasMutated || caller.mayMutate;
    }

    public Recorder see(String name, Object value) {
        see("V ", frames.peek().locals, name, value);
        if (isBehind && value != null && isOwn(value.getClass())) {
            seeFields(name + ".", value.getClass(), value);
        }
        return this;
    }

    /** The fields of a class: without an instance, its static ones. */
    public Recorder fields(Class<?> type, Object instance) {
        if (!isBehind) return this;
        seeFields("", type, instance);
        if (type.getEnclosingClass() != null) fields(type.getEnclosingClass(), null);
        return this;
    }

    private static boolean isOwn(Class<?> type) {
        return !type.isArray() && type.getClassLoader() == Recorder.class.getClassLoader();
    }

    private void seeFields(String prefix, Class<?> type, Object instance) {
        for (Field field : fields.computeIfAbsent(type, Recorder::fieldsOf)) {
            boolean isStatic = Modifier.isStatic(field.getModifiers());
            if (isStatic ? !prefix.isEmpty() : instance == null) continue;
            try {
                see("G ", shared, prefix + field.getName(), field.get(instance));
            } catch (IllegalAccessException hidden) {
                throw new IllegalStateException(hidden);
            }
        }
    }

    private static List<Field> fieldsOf(Class<?> type) {
        List<Field> own = new ArrayList<>(Arrays.asList(type.getDeclaredFields()));
        own.removeIf(Field::isSynthetic);
        own.forEach(field -> field.setAccessible(true));
        return own;
    }

    private void see(String event, Map<String, Object> known, String name, Object value) {
        Object now = value;
        if (isContainer(value)) now = container(value);
        else if (!isSimple(value)) return;
        if (now.equals(known.put(name, now))) return;
        StringBuilder text = new StringBuilder(event).append(name).append(' ');
        if (now instanceof Container) text.append(((Container) now).name);
        else write(value, text, 0);
        emit(text.toString());
    }

    private Container container(Object value) {
        Container container = containers.get(value);
        if (container == null) {
            container = new Container();
            container.name = "@" + containers.size();
            containers.put(value, container);
        } else if (!isBehind) {
            return container;
        }
        StringBuilder content = new StringBuilder();
        write(value, content, 0);
        if (!container.content.contentEquals(content)) {
            container.content = content.toString();
            emit("H " + container.name + " " + content);
        }
        return container;
    }

    private static boolean isSimple(Object value) {
        return value instanceof Number || value instanceof Boolean || value instanceof Character
                || value instanceof String;
    }

    private static boolean isContainer(Object value) {
        return value instanceof Collection || value instanceof Map || value instanceof StringBuilder
                || value != null && value.getClass().isArray();
    }

    private static Collection<?> itemsOf(Object container) {
        if (container instanceof Collection) return (Collection<?>) container;
        List<Object> items = new ArrayList<>();
        if (container instanceof Map) {
            ((Map<?, ?>) container).forEach((key, value) -> items.add(Arrays.asList(key, value)));
        } else {
            int length = Math.min(Array.getLength(container), MOST_ITEMS[0]);
            for (int index = 0; index < length; index++) items.add(Array.get(container, index));
        }
        return items;
    }

    private static int levels(Object value, int most) {
        if (value instanceof CharSequence) return Math.min(1, most);
        if (!isContainer(value) || most == 0) return 0;
        Iterator<?> items = itemsOf(value).iterator();
        return 1 + (items.hasNext() ? levels(items.next(), most - 1) : 0);
    }

    private static void write(Object value, StringBuilder text, int depth) {
        if (value instanceof Character && (Character) value < ' ') {
            text.append((int) (Character) value);
        } else if (value instanceof Character || value instanceof CharSequence) {
            writeText(value.toString(), text);
        } else if (value instanceof Double || value instanceof Float) {
            text.append("{\"other\":\"").append(value).append("\"}");
        } else if (value == null || isSimple(value)) {
            text.append(value);
        } else if (isContainer(value) && depth < MOST_ITEMS.length) {
            writeItems(value, text, depth);
        } else {
            text.append("{\"other\":\"").append(value.getClass().getSimpleName()).append("\"}");
        }
    }

    private static void writeText(String letters, StringBuilder text) {
        text.append('"');
        for (int index = 0; index < Math.min(letters.length(), MOST_ITEMS[0]); index++) {
            char letter = letters.charAt(index);
            text.append(letter < ' ' || letter == '"' || letter == '\\' ? '?' : letter);
        }
        text.append('"');
    }

    private static void writeItems(Object container, StringBuilder text, int depth) {
        Collection<?> items = itemsOf(container);
        int most = MOST_ITEMS[levels(container, MOST_ITEMS.length - 1)];
        String kind = container instanceof Map ? "map" : container instanceof Set ? "set" : "";
        if (kind.isEmpty() && items.size() > most) kind = "first";
        text.append(kind.isEmpty() ? "[" : "{\"" + kind + "\":[");
        int count = 0;
        for (Object item : items) {
            if (count == most) break;
            if (count++ > 0) text.append(',');
            write(item, text, depth + 1);
        }
        text.append(']');
        if (kind.equals("first")) text.append(",\"of\":").append(items.size());
        if (!kind.isEmpty()) text.append('}');
    }
}
