// Apart from test_program.cpp, since NAME_debug has a main() of its own.
namespace checker {
int run_tests(int argc, char** argv);
}

int main(int argc, char** argv) {
    return checker::run_tests(argc, argv);
}
