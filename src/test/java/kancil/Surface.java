package kancil;

import static java.util.stream.Collectors.joining;

import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.Member;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.platform.commons.support.ReflectionSupport;

/** Describes what a program can use of some packages, and of every type that their signatures lead to. */
final class Surface {
    private static final Pattern OUR_TYPE = Pattern.compile("kancil(\\.[a-z]+)+\\.[A-Z][\\w$]*");
    private static final Pattern PACKAGE_PREFIX = Pattern.compile("\\b([a-z]+\\.)+(?=[A-Z])");

    /** Every object has these, so it does not matter who declares them. */
    private static final Set<String> UNIVERSAL = Set.of("toString", "hashCode", "equals");

    private Surface() {}

    /** Returns a line for each type, supertype and member, by the name of its package. */
    static Map<String, SortedSet<String>> of(Stream<Class<?>> types) {
        Map<String, SortedSet<String>> lines = new TreeMap<>();
        Set<Class<?>> seen = new HashSet<>();
        Queue<Class<?>> pending = new ArrayDeque<>(types.toList());
        while (!pending.isEmpty()) {
            Class<?> type = pending.remove();
            if (isVisible(type) && seen.add(type)) {
                for (String line : describe(type)) {
                    lines.computeIfAbsent(type.getPackageName(), name -> new TreeSet<>())
                            .add(PACKAGE_PREFIX.matcher(line).replaceAll("").replace('$', '.'));
                    OUR_TYPE.matcher(line)
                            .results()
                            .forEach(name -> pending.add(ReflectionSupport.tryToLoadClass(name.group())
                                    .toOptional()
                                    .orElseThrow()));
                }
            }
        }
        return lines;
    }

    private static List<String> describe(Class<?> type) {
        List<String> lines = new ArrayList<>(List.of(type.getName() + ": " + kind(type)));
        ancestry(type).forEach(ancestor -> {
            if (ancestor != type && ancestor != Object.class && Modifier.isPublic(ancestor.getModifiers())) {
                lines.add(type.getName() + ": is a " + ancestor.getName());
            }
            if (ancestor == type
                    || (!ancestor.isInterface() && ancestor.getName().startsWith("kancil."))) {
                Stream.<Member[]>of(ancestor.getDeclaredFields(), ancestor.getDeclaredMethods())
                        .flatMap(Stream::of)
                        .filter(Surface::isVisible)
                        .forEach(member -> lines.add(type.getName() + "." + describe(member)));
            }
        });
        for (Constructor<?> constructor : type.getDeclaredConstructors()) {
            if (isVisible(constructor)) {
                lines.add(type.getName() + parameters(constructor) + ": " + modifiers(constructor) + "constructor"
                        + exceptions(constructor));
            }
        }
        return lines;
    }

    private static String describe(Member member) {
        return member instanceof Method method
                ? method.getName() + parameters(method) + ": " + modifiers(method)
                        + method.getGenericReturnType().getTypeName() + exceptions(method)
                : member.getName() + ": " + modifiers(member)
                        + ((Field) member).getGenericType().getTypeName();
    }

    private static String kind(Class<?> type) {
        if (type.isEnum() || type.isRecord()) {
            return type.isEnum() ? "enum" : "record";
        }
        String closure = type.isSealed() ? "sealed " : Modifier.isFinal(type.getModifiers()) ? "final " : "";
        return closure + (type.isInterface() ? "interface" : "class");
    }

    private static Stream<Class<?>> ancestry(Class<?> type) {
        Stream<Class<?>> parents =
                Stream.concat(Stream.<Class<?>>ofNullable(type.getSuperclass()), Stream.of(type.getInterfaces()));
        return Stream.concat(
                Stream.of(type),
                parents.filter(parent -> parent != Enum.class && parent != Record.class)
                        .flatMap(Surface::ancestry));
    }

    private static String modifiers(Member member) {
        int telling = member.getModifiers() & (Modifier.PROTECTED | Modifier.STATIC | Modifier.ABSTRACT);
        return telling == 0 ? "" : Modifier.toString(telling) + " ";
    }

    private static String parameters(Executable executable) {
        String types = names(executable.getGenericParameterTypes());
        return "(" + (executable.isVarArgs() ? types.replaceFirst("\\[]$", "...") : types) + ")";
    }

    private static String exceptions(Executable executable) {
        Type[] thrown = executable.getGenericExceptionTypes();
        return thrown.length == 0 ? "" : " throws " + names(thrown);
    }

    private static String names(Type[] types) {
        return Stream.of(types).map(Type::getTypeName).collect(joining(", "));
    }

    private static boolean isVisible(Class<?> type) {
        return isVisible(type.getModifiers())
                && (type.getEnclosingClass() == null || isVisible(type.getEnclosingClass()));
    }

    private static boolean isVisible(Member member) {
        return isVisible(member.getModifiers()) && !member.isSynthetic() && !UNIVERSAL.contains(member.getName());
    }

    private static boolean isVisible(int modifiers) {
        return Modifier.isPublic(modifiers) || Modifier.isProtected(modifiers);
    }
}
