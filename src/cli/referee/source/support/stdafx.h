/* Stands in for Visual Studio's precompiled headers, and others that learners include by habit. */
#pragma once
#include <stdio.h>
#include <stdlib.h>
#define _tmain main
#define _TCHAR char
