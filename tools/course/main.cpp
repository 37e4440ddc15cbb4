namespace course {
int run_course(int argc, char** argv);
}

int main(int argc, char** argv) {
    return course::run_course(argc, argv);
}
