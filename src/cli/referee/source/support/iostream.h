/* Stands in for Turbo C++'s header. */
#pragma once
#include <iostream>
using namespace std;
