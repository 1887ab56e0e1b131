// Writes C++ containers. They are known by what they can do, so no header is needed.

#include "record.h"

namespace qn_cpp {

// Of the overloads that fit a type, the one with the highest rank is chosen.
template <int N> struct Rank : Rank<N - 1> {};
template <> struct Rank<0> {};
typedef Rank<6> Best;

template <class T> struct Kind {};
#define QN_KIND(type, kind) template <> struct Kind<type> { enum { value = kind }; };
QN_KIND(bool, QN_TRUTH)
QN_KIND(char, QN_CHARACTER)
QN_KIND(short, QN_INTEGER)
QN_KIND(int, QN_INTEGER)
QN_KIND(long, QN_INTEGER)
QN_KIND(long long, QN_INTEGER)
QN_KIND(unsigned char, QN_INTEGER)
QN_KIND(unsigned short, QN_INTEGER)
QN_KIND(unsigned, QN_INTEGER)
QN_KIND(unsigned long, QN_INTEGER)
QN_KIND(unsigned long long, QN_INTEGER)

// An array whose length may be known only at run time.
template <class T> struct Span {
    typedef T value_type;
    const T *start;
    qn_size length;
    const T *begin() const { return start; }
    const T *end() const { return start + length; }
    qn_size size() const { return length; }
};

struct Writer {
    bool is_whole;

    template <class T> static auto levels(const T *, Rank<2>) -> decltype(T().c_str(), 0) {
        return 1;
    }
    template <class T, class Item = typename T::value_type> static int levels(const T *, Rank<1>) {
        return 1 + levels(static_cast<const Item *>(0), Best());
    }
    static int levels(const void *, Rank<0>) { return 0; }

    template <class T> void items(const T &container, const char *kind) const {
        int depth = levels(&container, Best());
        qn_size most = is_whole ? container.size() : depth <= 1 ? 256 : depth == 2 ? 33 : 4;
        bool is_cut = !*kind && container.size() > most;
        qn_put(is_cut ? "{\"first\":[" : *kind ? kind : "[");
        qn_size count = 0;
        for (auto item = container.begin(); item != container.end() && count < most; ++item) {
            qn_put(count++ ? "," : "");
            put(static_cast<const typename T::value_type &>(*item), Best());
        }
        if (is_cut) {
            qn_put("],\"of\":");
            qn_put_cell(container.size(), QN_INTEGER);
        }
        qn_put(is_cut ? "}" : *kind ? "]}" : "]");
    }

    template <class T, int K = Kind<T>::value> void put(const T &value, Rank<6>) const {
        qn_put_cell(value, K);
    }
    template <class T> auto put(const T &text, Rank<5>) const
        -> decltype(qn_put_text(text.c_str())) {
        qn_put_text(text.c_str());
    }
    template <class T, class = typename T::mapped_type> void put(const T &map, Rank<4>) const {
        items(map, "{\"map\":[");
    }
    template <class T, class = typename T::key_type> void put(const T &set, Rank<3>) const {
        items(set, "{\"set\":[");
    }
    template <class T, class = typename T::value_type>
    auto put(const T &list, Rank<2>) const -> decltype(list.begin(), list.size(), void()) {
        items(list, "");
    }
    template <class T> auto put(const T &pair, Rank<1>) const -> decltype(pair.second, void()) {
        qn_put("[");
        put(pair.first, Best());
        qn_put(",");
        put(pair.second, Best());
        qn_put("]");
    }
    template <class T> auto put(const T &bits, Rank<1>) const -> decltype(bits.test(0), void()) {
        qn_put("[");
        for (qn_size index = 0; index < bits.size() && index < 256; index++) {
            qn_put(index ? "," : "");
            qn_put_cell(bits.test(index), QN_INTEGER);
        }
        qn_put("]");
    }
    template <class T> void put(const T &, Rank<0>) const { qn_put("{\"other\":\"?\"}"); }
};

template <class T> int contents(int owner, const char *name, const T &value, const void *address) {
    if (!qn_is_behind()) return 0;
    Writer{false}.put(value, Best());
    return qn_container(owner, name, address, 0);
}

template <class T, int K = Kind<T>::value>
int see(int owner, const char *name, const T &value, Rank<2>) {
    return qn_number(owner, name, value, K);
}
template <class T>
auto see(int owner, const char *name, const T &value, Rank<1>) -> decltype(value.size(), 0) {
    return contents(owner, name, value, &value);
}
template <class T> int see(int, const char *, const T &, Rank<0>) { return 0; }

template <class T> int see_array(int owner, const char *name, const T *start, qn_size length) {
    return contents(owner, name, Span<T>{start, length}, start);
}

// The indices that a container has, or -1 if any will do.
template <class T, class = typename T::key_type> long long length(const T &, Rank<3>) { return -1; }
template <class T> auto length(const T &text, Rank<2>) -> decltype(text.c_str(), 0LL) {
    return text.size() + 1;
}
template <class T, class = typename T::reference>
auto length(const T &list, Rank<1>) -> decltype(list.size(), 0LL) {
    return list.size();
}
template <class T> long long length(const T &, Rank<0>) { return -1; }

template <class T, int = Kind<T>::value>
T index(T index, long long length, const char *array, int is_written, Rank<1>) {
    return qn_index(index, length, array, is_written), index;
}
template <class T> T index(T key, long long, const char *, int, Rank<0>) { return key; }

// What a class without a main program has returned.
template <class T> void print(const T &result) {
    Writer{true}.put(result, Best());
    qn_print();
}

// Among several copies of a program, `main` is a function like any other.
template <class Result> int start(Result (*main)()) { return main(), 0; }
template <class Result, class Count, class Words> int start(Result (*main)(Count, Words)) {
    static char *words[] = {const_cast<char *>("queens"), 0};
    return main(1, (Words)words), 0;
}

}  // namespace qn_cpp
