#include <cstdlib>
#include <iostream>

#include "base/arguments.h"
#include "base/os.h"
#include "base/parallel.h"
#include "base/terminal.h"
#include "course/commands.h"
#include "project/project.h"

namespace course {

int test(const Strings& words) {
    const Strings ctest_options = base::Arguments(words).rest(words.size());
    const std::string folder = (project::build_folder() / "selftest").string();
    const std::string cmake = project::setting("cmake");
    const char* variable = std::getenv("BFS_SHARED");
    const std::string shared =
        variable == nullptr || *variable == 0 ? "" : std::filesystem::absolute(variable).string();
    // One more than the cores, because some tests wait for a time limit to run out.
    const int spare = std::getenv("COURSE_JOBS") == nullptr ? 1 : 0;
    const std::string jobs = std::to_string(base::sensible_jobs() + spare);

    Strings configure = {cmake,
                         "-S",
                         project::source_folder().string(),
                         "-B",
                         folder,
                         "-DBFS_SELF_TESTS=ON",
                         "-DBFS_SHARED=" + shared};
    for (const std::string& option : project::settings("same_toolchain"))
        configure.push_back(option);
    std::cout << "Testing the course itself. This takes several minutes.\nIt does not look at your "
                 "answers.\n";
    if (shared.empty())
        std::cout << "The cases that need public data are skipped: see docs/contributing.md.\n";
    for (const Strings& step :
         {configure, Strings{cmake, "-DBUILD=" + folder, "-DCONFIG=" + project::setting("config"),
                             "-DTARGETS=", "-P",
                             (project::source_folder() / "tools/cmake/build.cmake").string()}}) {
        const base::Waiting waiting("Building the tests");
        const base::Finished finished = base::run(base::Command(step));
        if (finished.status == 0) continue;
        std::cerr << finished.output;
        return 1;
    }

    Strings ctest = {project::setting("ctest"), "--test-dir",      folder, "--parallel", jobs,
                     "--output-on-failure",     "--no-tests=error"};
    if (!project::setting("config").empty())
        ctest.insert(ctest.end(), {"-C", project::setting("config")});
    ctest.insert(ctest.end(), ctest_options.begin(), ctest_options.end());
    return base::run_in_view(ctest) == 0 ? 0 : 1;
}

}  // namespace course
