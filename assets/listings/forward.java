// Forward checking: each open row keeps the squares that are still possible.

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Queue;
import java.util.Scanner;
import java.util.StringJoiner;
import java.util.TreeMap;

class Main {
    static class Domains extends TreeMap<Integer, List<Integer>> {}

    static final int FIRST = 0;

    static int n;
    static int[] queens;
    static long found = 0;

    static void record() {
        found++;
        StringJoiner line = new StringJoiner(" ");
        for (int i = 0; i < n; i++) line.add(String.valueOf(queens[i] + 1 - FIRST));
        System.out.println(line);
    }

    static boolean attacks(int a, int x, int b, int y) {
        return x == y || Math.abs(x - y) == Math.abs(a - b);
    }

    static boolean supported(Domains domains, int a, int x, int b) {
        return domains.get(b).stream().anyMatch(y -> !attacks(a, x, b, y));
    }

    static Queue<List<Integer>> allPairs(Domains domains) {
        Queue<List<Integer>> arcs = new ArrayDeque<>();
        for (int a : domains.keySet())
            for (int b : domains.keySet())
                if (a != b) arcs.add(List.of(a, b));
        return arcs;
    }

    static void addArcs(Queue<List<Integer>> arcs, Domains domains, int a, int b) {
        for (int other : domains.keySet()) {
            List<Integer> arc = List.of(other, a);
            if (other != a && other != b && !arcs.contains(arc)) arcs.add(arc);
        }
    }

    static Domains without(Domains domains, int row) {
        Domains rest = new Domains();
        for (int r : domains.keySet())
            if (r != row) rest.put(r, new ArrayList<>(domains.get(r)));
        return rest;
    }

    static int firstOpen(Domains domains) {
        return domains.firstKey();
    }

    static int smallest(Domains domains) {
        int best = firstOpen(domains);
        for (int r : domains.keySet())
            if (domains.get(r).size() < domains.get(best).size()) best = r;
        return best;
    }

    static void sortByStrikes(Domains domains, int row) {
        int[] strikes = new int[FIRST + n];
        for (int col : domains.get(row))
            for (int r : domains.keySet())
                for (int c : domains.get(r))
                    if (r != row && attacks(row, col, r, c)) strikes[col]++;
        domains.get(row).sort(Comparator.comparingInt(col -> strikes[col]));
    }

    static Domains allSquares() {
        Domains domains = new Domains();
        for (int row = 0; row < n; row++) {
            domains.put(row, new ArrayList<>());
            for (int col = 0; col < n; col++) {
                //+ if (!allowed(row, col))
                //+     continue;
                domains.get(row).add(col);
            }
        }
        return domains;
    }

    static boolean strike(Domains domains, int row, int col) {  // helper
        for (int r : domains.keySet()) {
            var domain = domains.get(r);
            for (Integer c : List.copyOf(domain))
                if (attacks(row, col, r, c))
                    domain.remove(c);  // strike
            if (domain.isEmpty())
                return false;  // emptied
        }
        return true;
    }

    static boolean revise(Domains domains) {  // helper
        var arcs = allPairs(domains);
        while (!arcs.isEmpty()) {
            var arc = arcs.remove();
            int a = arc.get(0), b = arc.get(1);
            var domain = domains.get(a);
            for (Integer x : List.copyOf(domain))
                if (!supported(domains, a, x, b)) {
                    domain.remove(x);  // unsupported
                    addArcs(arcs, domains, a, b);
                }
            if (domain.isEmpty())
                return false;  // revised away
        }
        return true;
    }

    static void solve(int depth, Domains domains) {  // call
        if (depth == n) {  // base case
            record();  // solution
            return;  // return (full)
        }
        int row = firstOpen(domains);  // pick
        //mrv= int row = smallest(domains);  // pick smallest
        //lcv+ sortByStrikes(domains, row);  // order
        for (int col : domains.get(row)) {  // loop
            queens[row] = col;  // place
            Domains rest = without(domains, row);  // copy
            boolean ok = strike(rest, row, col);  // filter
            //arc+ ok = ok && revise(rest);  // revise
            if (ok)  // survives
                solve(depth + 1, rest);  // recurse
            queens[row] = -1;  // remove
        }
    }  // return

    public static void main(String[] args) {
        n = new Scanner(System.in).nextInt();
        queens = new int[FIRST + n];
        Arrays.fill(queens, -1);
        solve(FIRST, allSquares());
        if (found == 0) System.out.println("no solute!");
    }
}
