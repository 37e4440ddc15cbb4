# Copies a worked example, adding calls to the Recorder on the lines where the search does
# something. The example stays clean to read, and its trace is still made by its own code.
#   cmake -DFROM=example.cpp -DTO=copy.cpp -DSTEP=2 -DTABLE=dist -DNEXT=next -DINPUT=names,graph -P ...
file(READ "${FROM}" code)
set(state "__LINE__, queue, ${TABLE}")

string(REPLACE "int main()" "void weave::run_example_${STEP}(Recorder& recorder)" code "${code}")
string(REGEX REPLACE "queue\\.push\\([^\n]*\\);" "\\0 recorder.note(Event::push, ${state});" code "${code}")
string(REPLACE "queue.pop();" "queue.pop(); recorder.note(Event::pop, ${state});" code "${code}")
string(REPLACE "continue;" "{ recorder.note(Event::skip, ${state}, key(${NEXT})); continue; }" code "${code}")
string(REPLACE "break;" "{ recorder.note(Event::stop, ${state}); break; }" code "${code}")
string(REGEX REPLACE "\n +std::cout [^\n]*;" "\\0 recorder.note(Event::print, ${state});" code "${code}")
string(REGEX REPLACE "}\n$" "recorder.note(Event::end, ${state}); recorder.input(${INPUT}); }\n" code "${code}")

file(WRITE "${TO}" "#include \"site/weave/recorder.h\"\n#line 1\n${code}")
